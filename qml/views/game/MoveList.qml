pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The moves of a game. A click shows the position after one.
Panel {
    id: root

    required property GameController game
    readonly property bool tight: width < Theme.px(440)

    // Moves run from the left, as their notation does.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    RowLayout {
        anchors { fill: parent; leftMargin: Theme.smallGap; rightMargin: Theme.smallGap }
        spacing: Theme.px(2)

        IconButton {
            visible: !root.tight
            text: qsTr("Start of the game")
            iconName: "first"
            onClicked: root.game.showMove(0)
        }
        IconButton {
            text: qsTr("Previous move")
            iconName: "back"
            onClicked: root.game.showMove(root.game.ply - 1)
        }
        MoveStrip {
            shownIndex: root.game.ply - 1
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: Theme.space(5)

            model: MoveListModel {
                game: root.game
            }
            delegate: MoveChip {
                required property int gain

                height: root.height - Theme.space(12)
                text: gain > 0 && !root.game.board.numbered ? letter + "+" + gain : letter
                shown: index === root.game.ply - 1
                ink: index < root.game.ply ? Theme.text : Theme.mutedText
                onClicked: root.game.showMove(index + 1)
            }
        }
        IconButton {
            text: qsTr("Next move")
            iconName: "next"
            onClicked: root.game.showMove(root.game.ply + 1)
        }
        IconButton {
            visible: !root.tight
            text: qsTr("Latest move")
            iconName: "last"
            onClicked: root.game.showLatest()
        }
        IconButton {
            text: qsTr("Replay this move")
            iconName: "play"
            available: root.game.ply > 0
            onClicked: root.game.replayMove()
        }
    }
}
