import QtQuick
import Sowstone

// The questions and answers of resigning and of offering a draw at one machine.
Item {
    id: root

    required property GameController game
    required property Commentary commentary

    function resign(): void {
        resignation.open();
    }

    Connections {
        target: root.game

        function onDrawOffered(): void {
            offer.open();
        }

        function onDrawDeclined(): void {
            App.inform(qsTr("%1 declines the draw.").arg(root.commentary.concedersOpponent));
            offer.close();
        }

        // A flag may fall while a question is open.
        function onCanConcedeChanged(): void {
            resignation.close();
            offer.close();
        }
    }

    AppDialog {
        id: resignation

        title: qsTr("Resign this game?")
        message: Words.fill(qsTr("%1 loses, and %2 wins."), [root.commentary.concederName, root.commentary.concedersOpponent])
        acceptText: qsTr("Resign")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.resign()
    }

    AppDialog {
        id: offer

        title: qsTr("%1 offers a draw").arg(root.commentary.concederName)
        message: qsTr("%1, do you accept?").arg(root.commentary.concedersOpponent)
        acceptText: qsTr("Accept the draw")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.answerDraw(true)
        onClosed: declining.start()
    }

    // However the question was closed, but after any acceptance, which leaves nothing to decline.
    Timer {
        id: declining

        interval: 0
        onTriggered: root.game.answerDraw(false)
    }
}
