import QtQuick
import QtQuick.Layouts
import Sowstone

// The score of a round that has just ended, while its stones still lie in the stores.
Panel {
    id: root

    required property Scoreline score
    // It stays until it is answered, and not just for a moment.
    required property bool waits

    signal continued

    implicitWidth: Math.max(Theme.px(320), column.implicitWidth + 2 * Theme.margin)
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    border.color: Theme.accent
    border.width: Theme.space(2)
    Accessible.role: Accessible.Grouping
    Accessible.name: score.roundResult
    onVisibleChanged: if (visible && waits) onward.forceActiveFocus()

    Announcement {
        text: root.visible ? root.score.roundResult + "\n" + root.score.roundScore : ""
    }
    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: root.width - 2 * Theme.margin
        spacing: Theme.space(6)

        Title {
            text: root.score.roundResult
            font.pixelSize: Theme.px(23)
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            objectName: "roundScore"
            text: root.score.roundScore
            color: Theme.gain
            font.pixelSize: Theme.px(30)
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
        }
        Remark {
            text: root.score.roundReason
            horizontalAlignment: Text.AlignHCenter
        }
        AppButton {
            id: onward

            objectName: "nextRound"
            text: root.score.inSets ? qsTr("Next set") : qsTr("Next round")
            iconName: "next"
            highlighted: true
            Layout.alignment: Qt.AlignHCenter
            onClicked: root.continued()
        }
    }
}
