import QtQuick
import Sowstone

// The questions and answers of resigning and of offering a draw at one machine.
Item {
    id: root

    required property GameController game
    readonly property bool possible: game.canConcede

    function resign(): void {
        resignation.open();
    }

    // A flag may fall while a question is open.
    onPossibleChanged: {
        resignation.close();
        offer.close();
    }

    Connections {
        target: root.game

        function onDrawOffered(): void {
            offer.open();
        }

        function onDrawDeclined(): void {
            App.inform(qsTr("%1 declines the draw.").arg(root.game.concedersOpponent));
            offer.close();
        }
    }

    AppDialog {
        id: resignation

        title: qsTr("Resign this game?")
        message: Words.fill(qsTr("%1 loses, and %2 wins."), [root.game.conceder, root.game.concedersOpponent])
        acceptText: qsTr("Resign")
        dangerous: true
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.resign()
    }

    AppDialog {
        id: offer

        title: qsTr("%1 offers a draw").arg(root.game.conceder)
        message: qsTr("%1, do you accept?").arg(root.game.concedersOpponent)
        acceptText: qsTr("Accept the draw")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.answerDraw(true)
        onRejected: root.game.answerDraw(false)
    }
}
