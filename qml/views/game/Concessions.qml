import QtQuick
import Sowstone

// The questions and answers of resigning and of offering a draw.
Item {
    id: root

    required property GameController game
    required property Commentary commentary
    // The offer came from another machine, so that it is the person here who answers.
    property bool answering: false

    function resign(): void {
        resignation.open();
    }

    Connections {
        target: root.game

        function onDrawOffered(): void {
            root.answering = root.game.remote;
            offer.open();
        }

        function onDrawDeclined(): void {
            if (!root.answering) {
                App.inform(qsTr("%1 declines the draw.").arg(root.commentary.concedersOpponent));
            }
            root.answering = false;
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

        title: qsTr("%1 offers a draw").arg(root.game.remote ? root.commentary.concedersOpponent : root.commentary.concederName)
        message: qsTr("%1, do you accept?").arg(root.game.remote ? root.commentary.concederName : root.commentary.concedersOpponent)
        acceptText: qsTr("Accept the draw")
        unasked: root.game.remote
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
