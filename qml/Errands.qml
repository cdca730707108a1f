import QtQuick
import Sowstone

// The menu, files and the clipboard, which are made once the first frame is on the screen.
Clerk {
    id: root

    required property Shell shell
    required property Navigator navigator

    function openDialog(): void {
        recordActions.openDialog();
    }

    function openFile(file: url): void {
        recordActions.openFile(file);
    }

    function openGame(index: int): void {
        recordActions.openGame(index);
    }

    function showMenu(button: Item): void {
        menu.parent = button;
        menu.open();
    }

    function askBeforeQuitting(): void {
        unsavedQuestion.open();
    }

    anchors.fill: parent

    RecordActions {
        id: recordActions

        anchors.fill: parent
        game: root.navigator.game
        boardShown: root.navigator.gameShown
        studied: (root.navigator.currentItem as StudyView)?.study.game ?? null
        onChoiceNeeded: file => root.navigator.openFileGames(file)
        onConfirmed: sentence => root.navigator.notices.confirm(sentence)
        onFailed: sentence => root.navigator.warnOfRecord(sentence)
    }

    AppDialog {
        id: unsavedQuestion

        title: qsTr("Quit and lose moves?")
        message: App.saver.error + "\n\n" + qsTr("If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.")
        acceptText: qsTr("Stay")
        rejectText: qsTr("Quit anyway")
        onRejected: {
            root.shell.quitsAnyway = true;
            root.shell.quitRequested();
        }
    }

    Connections {
        target: App.saver
        enabled: unsavedQuestion.visible

        // Nothing would be lost any more, and the player has asked to quit.
        function onAttempted(): void {
            if (App.saver.idle) {
                unsavedQuestion.close();
                root.shell.quitRequested();
            }
        }
    }

    MainMenu {
        id: menu

        navigator: root.navigator
        records: recordActions
        onQuitRequested: root.shell.quit()
    }
}
