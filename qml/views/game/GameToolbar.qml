pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

ActionRow {
    id: root

    required property GameController game
    required property RemotePlay remote
    property bool drawerOpen: false
    // Whether the page beneath is another than Home.
    property bool offersBack: false
    // The result has been closed, and takes the place of the hint.
    property bool offersResult: false
    readonly property bool inTournament: game.tournament !== ""

    signal whyRequested
    signal resultRequested
    signal rulesRequested
    signal backRequested

    spacing: Theme.space(2)
    Layout.fillHeight: false

    component Tool: AppButton {
        flat: true
        collapsed: root.crowded
    }

    component CommandTool: CommandButton {
        collapsed: root.crowded
    }

    CommandTool {
        visible: !root.inTournament
        command: Commands.undo
        available: root.game.linked ? root.remote.mayAskTakeBack : root.game.canUndo
    }
    CommandTool {
        visible: !root.game.linked && !root.inTournament
        command: Commands.redo
        available: root.game.canRedo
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
        visible: root.offersResult
        text: qsTranslate("GameFilters", "Result")
        iconName: "trophy"
        onClicked: root.resultRequested()
    }
    CommandTool {
        visible: !root.game.watching && !root.game.linked && !root.inTournament && !root.offersResult
        command: Commands.hint
        available: !root.game.over
    }
    CommandTool {
        command: Commands.moves
        checkable: true
        chosen: root.drawerOpen
    }
    Tool {
        text: qsTr("Rules")
        iconName: "book"
        onClicked: root.rulesRequested()
    }
    Tool {
        // It keeps its place while it has nothing to explain, so that the row never changes during a game.
        visible: root.game.againstCpu && !root.inTournament
        available: root.game.afterCpuMove
        //: Asks why the computer made its last move
        text: qsTr("Why?")
        iconName: "question"
        onClicked: if (available) root.whyRequested()
    }
    Item {
        Layout.fillWidth: true
    }
    Tool {
        visible: root.offersBack
        text: qsTr("Back")
        iconName: "back"
        iconOnly: root.room < Theme.px(1000)
        onClicked: root.backRequested()
    }

    CommandTool {
        command: Commands.home
        iconOnly: root.room < Theme.px(1000)
    }

    CommandMenuButton {
        commands: [Commands.flip, Commands.restart, Commands.playOn, Commands.analyse, Commands.review, Commands.save, Commands.settings,
            Commands.showKeys, Commands.offerDraw, Commands.resign]
        opensUpwards: true
    }
}
