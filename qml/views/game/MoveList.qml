pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The moves of a game. A click shows the position after one.
Panel {
    id: root

    required property GameController game

    implicitHeight: row.implicitHeight + Theme.smallGap
    // Moves run from the left, as their notation does.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    component Step: IconButton {
        Layout.bottomMargin: Theme.smallGap
    }

    RowLayout {
        id: row

        anchors { fill: parent; margins: Theme.smallGap; bottomMargin: 0 }
        spacing: Theme.px(2)

        Step {
            text: qsTr("Start of the game")
            iconName: "first"
            onClicked: root.game.showMove(0)
        }
        Step {
            text: qsTr("Previous move")
            iconName: "back"
            onClicked: root.game.showMove(root.game.ply - 1)
        }
        MoveStrip {
            shownIndex: root.game.ply - 1
            Layout.fillWidth: true

            model: MoveListModel {
                game: root.game
            }
            delegate: MoveChip {
                required property int gain

                text: gain > 0 && !root.game.board.numbered ? letter + "+" + gain : letter
                shown: index === root.game.ply - 1
                ink: index < root.game.ply ? Theme.text : Theme.mutedText
                onClicked: root.game.showMove(index + 1)
            }
        }
        Step {
            text: qsTr("Next move")
            iconName: "next"
            onClicked: root.game.showMove(root.game.ply + 1)
        }
        Step {
            text: qsTr("Latest move")
            iconName: "last"
            onClicked: root.game.showLatest()
        }
        Step {
            text: qsTr("Replay this move")
            iconName: "play"
            available: root.game.ply > 0
            onClicked: root.game.replayMove()
        }
    }
}
