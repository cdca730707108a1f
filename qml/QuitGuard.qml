pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Lets the window close only once every move is saved, or the player has agreed to lose them.
Item {
    id: root

    required property GameController game
    property bool quitsAnyway: false
    property bool quitsOnceSaved: false
    property bool timeIsKept: false
    property AppDialog question

    signal quitRequested

    // While moves are still to be saved it says no, and `quitRequested` follows once they are, or may be lost.
    function mayQuit(): bool {
        // Only once, since each answer is followed by the same question, and by then more time has passed.
        if (!timeIsKept) {
            timeIsKept = true;
            game.keepTime();
        }
        if (quitsAnyway || App.saver.idle) {
            return true;
        }
        quitsOnceSaved = true;
        App.saver.retry();
        return false;
    }

    function quit(): void {
        if (mayQuit()) {
            quitRequested();
        }
    }

    Connections {
        target: App.saver

        function onAttempted(): void {
            if (App.saver.idle && (root.quitsOnceSaved || root.question?.visible)) {
                root.quitsOnceSaved = false;
                root.question?.close();
                root.quitRequested();
            } else if (root.quitsOnceSaved && App.saver.error !== "") {
                root.quitsOnceSaved = root.timeIsKept = false;
                root.question = root.question ?? questionComponent.createObject(root) as AppDialog;
                root.question.open();
            }
        }

        function onErrorChanged(): void {
            if (App.saver.error === "" && !root.quitsAnyway) {
                App.inform(qsTr("Every move is saved now."));
            }
        }
    }

    Component {
        id: questionComponent

        AppDialog {
            title: qsTr("Quit and lose moves?")
            message: App.saver.error + "\n\n" + qsTr("If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.")
            acceptText: qsTr("Stay")
            rejectText: qsTr("Quit anyway")
            discards: true
            onDiscarded: {
                root.quitsAnyway = true;
                root.quitRequested();
            }
        }
    }
}
