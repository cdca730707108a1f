import QtQuick
import Sowstone

// Help takes a game off the leaderboard, so the player is asked first while a rating is at stake.
AppDialog {
    required property GameController game
    property var help: null

    function pass(question: string, answer: string, giveHelp: var): void {
        help = giveHelp;
        if (game.helpRefusal !== "") {
            App.inform(game.helpRefusal);
        } else if (game.ratingAtStake) {
            title = question;
            acceptText = answer;
            open();
        } else {
            accepted();
        }
    }

    message: Words.join([qsTr("That's fine! This game just won't count on the leaderboard."),
        game.againstCpu ? qsTr("A win with help earns one star.") : ""])
    rejectText: qsTr("Keep playing")

    onAccepted: {
        game.waiveRating();
        const give = help;
        give();
    }
}
