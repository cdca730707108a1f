import QtQuick
import Sowstone

// The commands of a game's board that need nothing of its view, with the questions that they ask.
Item {
    id: root

    required property GameController game
    required property RemotePlay remote
    readonly property bool inTournament: game.tournament !== ""

    Handler { command: Commands.undo; enabled: !root.inTournament; onTriggered: root.game.undo() }
    Handler { command: Commands.redo; enabled: !root.inTournament; onTriggered: root.game.redo() }
    Handler { command: Commands.pause; enabled: root.game.watching; onTriggered: root.game.halted = !root.game.halted }
    Handler { command: Commands.playOn; enabled: root.game.canPlayOn; onTriggered: root.game.playOn() }
    Handler { command: Commands.resign; enabled: root.game.canConcede && !root.remote.ended; onTriggered: concessions.resign() }

    Handler {
        command: Commands.offerDraw
        enabled: root.game.canConcede && (!root.game.remote || root.remote.mayOfferDraw)
        onTriggered: root.game.offerDraw()
    }
    Handler {
        command: Commands.restart
        enabled: root.game.canRestart
        onTriggered: root.game.underWay ? restartDialog.open() : root.game.restart()
    }
    Handler {
        command: Commands.preview
        onTriggered: {
            App.settings.previewsMoves = !App.settings.previewsMoves;
            App.inform(App.settings.previewsMoves ? qsTr("The preview of moves is on.") : qsTr("The preview of moves is off."));
        }
    }

    AppDialog {
        id: restartDialog

        title: qsTr("Start this game again?")
        message: qsTr("The game so far is kept under Saved games.")
        acceptText: qsTr("Restart")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.restart()
    }
    Concessions {
        id: concessions

        game: root.game
    }
}
