pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

ActionRow {
    id: root

    required property GameController game
    required property RemotePlay remote
    property bool drawerOpen: false
    property bool restarts: true

    signal hintRequested
    signal whyRequested
    signal rulesRequested
    signal newGameRequested
    signal restartRequested
    signal menuRequested(button: Item)

    spacing: Theme.space(2)
    Layout.fillHeight: false

    component Tool: AppButton {
        flat: true
        collapsed: root.crowded
    }

    Tool {
        text: qsTr("Undo")
        iconName: "undo"
        available: root.game.linked ? root.remote.mayAskTakeBack : root.game.canUndo
        onClicked: root.game.undo()
    }
    Tool {
        visible: !root.game.linked
        text: qsTr("Redo")
        iconName: "redo"
        available: root.game.canRedo
        onClicked: root.game.redo()
    }
    Tool {
        visible: root.game.failure !== "" && (!root.game.linked || root.remote.stalled && !root.remote.mayRejoin)
        text: qsTr("Try again")
        iconName: "play"
        flat: false
        highlighted: true
        onClicked: root.game.retry()
    }

    Tool {
        visible: root.game.watching
        //: Lets two computer players go on, or stops them
        text: root.game.halted ? qsTr("Go on") : qsTr("Pause")
        iconName: root.game.halted ? "play" : "pause"
        onClicked: root.game.halted = !root.game.halted
    }

    Tool {
        visible: root.game.watching
        text: qsTr("One move")
        iconName: "next"
        onClicked: root.game.step()
    }

    Tool {
        visible: !root.game.watching && !root.game.linked
        text: qsTr("Hint")
        iconName: "bulb"
        available: !root.game.over
        onClicked: root.hintRequested()
    }
    Tool {
        text: qsTr("Moves")
        iconName: "list"
        checkable: true
        chosen: root.drawerOpen
        onClicked: root.drawerOpen = !root.drawerOpen
    }
    Tool {
        text: qsTr("Rules")
        iconName: "book"
        onClicked: root.rulesRequested()
    }
    Tool {
        // It keeps its place while it has nothing to explain, so that the row never changes during a game.
        visible: root.game.againstCpu
        available: root.game.afterCpuMove
        //: Asks why the computer made its last move
        text: qsTr("Why?")
        iconName: "tree"
        onClicked: if (available) root.whyRequested()
    }
    Item {
        Layout.fillWidth: true
    }
    Tool {
        text: qsTr("New game")
        iconName: "plus"
        iconOnly: root.room < Theme.px(1000)
        onClicked: root.newGameRequested()
    }
    Tool {
        visible: root.restarts
        text: qsTr("Restart")
        iconName: "restart"
        iconOnly: true
        onClicked: root.restartRequested()
    }
    Tool {
        id: menuButton

        text: qsTr("Menu")
        iconName: "more"
        iconOnly: true
        onClicked: root.menuRequested(menuButton)
    }
}
