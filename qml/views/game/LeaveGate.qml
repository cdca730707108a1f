import QtQuick
import Sowstone

// The way out of a game. The other machine's player is not left without a question.
AppDialog {
    required property Navigator navigator
    readonly property GameController game: navigator.game
    property bool toHome

    // To Home, or else one page back.
    function leave(home: bool): void {
        toHome = home;
        game.linked && navigator.remote.connected ? open() : discarded();
    }

    title: qsTr("Leave this game?")
    message: qsTr("Continue brings you back to it. %1 can claim it if you stay away for a minute.").arg(navigator.remote.opponent)
    acceptText: qsTr("Keep playing")
    //: Goes away from a game with another machine
    rejectText: qsTr("Leave")
    discards: true
    onDiscarded: {
        // Only Home has the button that leads back to it.
        if (!toHome && navigator.boardDepth > 2 && game.ply > 0 && !game.over && !game.replay && game.tournament === "") {
            App.inform(qsTr("Your game is saved. You can continue it from Home."));
        }
        toHome ? navigator.goHome() : navigator.back();
    }
}
