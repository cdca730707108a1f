import QtQuick
import QtQuick.Layouts
import Sowstone

// Lies over the empty pits, between the full stores.
Panel {
    id: root

    required property Commentary commentary
    // In place of a rematch.
    property bool offersPlayOn: false
    readonly property real buttonsWidth: rematch.fullWidth + review.fullWidth + another.fullWidth + 2 * Theme.smallGap

    signal rematchRequested
    signal playOnRequested
    signal reviewRequested
    signal newGameRequested
    signal dismissed

    implicitWidth: Math.max(Theme.px(400), buttonsWidth + 2 * Theme.margin)
    implicitHeight: column.implicitHeight + 2 * Theme.space(16)
    radius: Theme.space(20)
    color: Theme.pick(Theme.tableBottom, Theme.panel, Theme.panel)
    border.color: Theme.accent

    Accessible.role: Accessible.AlertMessage
    Accessible.name: commentary.result

    // Clicks must not reach the pits beneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    ScrollColumn {
        id: column

        anchors { fill: parent; topMargin: Theme.space(16); bottomMargin: Theme.space(16) }
        sideMargin: Theme.margin
        spacing: Theme.space(4)

        AppText {
            objectName: "result"
            text: root.commentary.result
            color: Theme.accent
            font.pixelSize: Theme.titleFont
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Layout.leftMargin: Theme.px(24)
            Layout.rightMargin: Theme.px(24)
        }
        RowLayout {
            spacing: Theme.gap

            AppText {
                text: root.commentary.southName
                color: Theme.mutedText
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignRight
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
            AppText {
                objectName: "score"
                elide: Text.ElideNone
                text: root.commentary.score
                font.pixelSize: Theme.px(34)
                font.bold: true
            }
            AppText {
                text: root.commentary.northName
                color: Theme.mutedText
                wrapMode: Text.Wrap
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
        GridLayout {
            columns: root.buttonsWidth + 2 * Theme.margin <= root.width ? 3 : 1
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.smallGap
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: Theme.space(10)

            AppButton {
                id: rematch

                text: root.offersPlayOn ? qsTr("Play on") : qsTr("Rematch")
                highlighted: true
                Layout.fillWidth: true
                onClicked: root.offersPlayOn ? root.playOnRequested() : root.rematchRequested()
            }
            AppButton {
                id: review

                text: qsTr("Review")
                Layout.fillWidth: true
                onClicked: root.reviewRequested()
            }
            AppButton {
                id: another

                text: qsTr("New game")
                Layout.fillWidth: true
                onClicked: root.newGameRequested()
            }
        }
    }

    AppButton {
        anchors { top: parent.top; right: parent.right; margins: Theme.space(6) }
        text: qsTr("Show the board")
        iconName: "close"
        iconOnly: true
        flat: true
        onClicked: root.dismissed()
    }
}
