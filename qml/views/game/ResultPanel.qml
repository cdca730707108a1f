import QtQuick
import QtQuick.Layouts
import Sowstone

// Lies over the empty pits, between the full stores.
Panel {
    id: root

    required property Commentary commentary

    signal rematchRequested
    signal reviewRequested
    signal newGameRequested
    signal dismissed

    implicitWidth: Math.max(Theme.px(400), buttons.implicitWidth + 2 * Theme.margin)
    implicitHeight: column.implicitHeight + 2 * Theme.px(20)
    radius: Theme.px(20)
    color: Qt.alpha(Theme.tableBottom, 0.94)
    border.color: Theme.accent

    Accessible.role: Accessible.AlertMessage
    Accessible.name: commentary.result

    // Clicks must not reach the pits beneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: root.width - 2 * Theme.margin
        spacing: Theme.px(4)

        AppText {
            objectName: "result"
            text: root.commentary.result
            color: Theme.accent
            font.pixelSize: Theme.titleFont
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 3
            Layout.fillWidth: true
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
        }
        RowLayout {
            spacing: Theme.gap

            AppText {
                text: root.commentary.southName
                color: Theme.mutedText
                horizontalAlignment: Text.AlignRight
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
            AppText {
                objectName: "score"
                text: root.commentary.score
                font.pixelSize: Theme.px(34)
                font.bold: true
            }
            AppText {
                text: root.commentary.northName
                color: Theme.mutedText
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
        }
        AppText {
            text: root.commentary.ending
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        RowLayout {
            id: buttons

            spacing: Theme.smallGap
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: Theme.px(10)

            AppButton {
                text: qsTr("Rematch")
                highlighted: true
                onClicked: root.rematchRequested()
            }
            AppButton {
                text: qsTr("Review")
                onClicked: root.reviewRequested()
            }
            AppButton {
                text: qsTr("New game")
                onClicked: root.newGameRequested()
            }
        }
    }

    AppButton {
        anchors { top: parent.top; right: parent.right; margins: Theme.px(6) }
        text: qsTr("Show the board")
        iconName: "close"
        iconOnly: true
        flat: true
        onClicked: root.dismissed()
    }
}
