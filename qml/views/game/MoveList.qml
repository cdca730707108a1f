pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sowstone

// The game's moves in a strip, North's above South's as on the board. A click shows the position after one.
RowLayout {
    id: root

    required property GameController game

    spacing: Theme.px(2)

    component Step: AppButton {
        iconOnly: true
        flat: true
    }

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

    ListView {
        id: list

        readonly property int ply: root.game.ply

        function follow(): void {
            positionViewAtIndex(Math.max(0, ply - 1), ListView.Contain);
        }

        implicitHeight: Theme.px(58)
        orientation: ListView.Horizontal
        spacing: Theme.px(3)
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: MoveListModel {
            game: root.game
        }
        Layout.fillWidth: true
        T.ScrollBar.horizontal: AppScrollBar {}
        onPlyChanged: Qt.callLater(follow)
        onWidthChanged: Qt.callLater(follow)

        delegate: Pressable {
            id: move

            required property int index
            required property string letter
            required property bool south
            required property int gain
            readonly property bool shown: index === root.game.ply - 1

            objectName: "move" + (index + 1)
            height: Theme.px(48)
            focusPolicy: Qt.NoFocus
            text: gain > 0 ? letter + "+" + gain : letter
            Accessible.name: qsTr("Move %1: %2").arg(index + 1).arg(text)
            onClicked: root.game.showMove(index + 1)

            contentItem: Item {
                implicitWidth: chip.width

                Chip {
                    id: chip

                    y: move.south ? parent.height - height : 0
                    height: Theme.px(24)
                    minimumWidth: Theme.px(30)
                    text: move.text
                    color: move.shown ? Theme.accent : move.hovered ? Theme.hovered : Theme.raised
                    ink: move.shown ? Theme.textOnAccent : move.index < root.game.ply ? Theme.text : Theme.mutedText
                }
            }
        }

        AppText {
            anchors.centerIn: parent
            visible: list.count === 0
            text: qsTr("No moves yet.")
            color: Theme.mutedText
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
        enabled: root.game.ply > 0
        onClicked: root.game.replayMove()
    }
}
