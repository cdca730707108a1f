import QtQuick
import Sowstone

// Opening, saving, copying and pasting, with their keys. It should fill the window, to take drops anywhere.
Item {
    id: root

    required property GameController game
    property bool boardShown: false
    property alias studied: transfer.studied

    signal choiceNeeded(file: GameFileList)
    signal confirmed(sentence: string)
    signal failed(sentence: string)

    function openDialog(): void {
        opener.askToOpen([qsTr("Game records (*.ogn *.pgn *.txt)"), qsTr("All files (*)")]);
    }

    function saveDialog(): void {
        saver.askToSave(transfer.suggestedName("ogn"), qsTr("Game records (*.ogn)"));
    }

    function savePgnDialog(): void {
        saver.askToSave(transfer.suggestedName("pgn"), qsTr("Game records (*.pgn)"));
    }

    function openFile(file: url): void {
        transfer.openFile(file);
    }

    // One of the file that `choiceNeeded` gave.
    function openGame(index: int): void {
        transfer.openGame(index);
    }

    function copyPosition(): void {
        transfer.copyPosition();
    }

    function copyGame(): void {
        transfer.copyGame();
    }

    function paste(): void {
        transfer.paste();
    }

    RecordTransfer {
        id: transfer

        objectName: "transfer"
        game: root.game
        onChoiceNeeded: root.choiceNeeded(file)
        onConfirmed: sentence => root.confirmed(sentence)
        onFailed: sentence => root.failed(sentence)
    }

    FilePrompt {
        id: opener

        title: qsTr("Open a game")
        onChosen: file => transfer.openFile(file)
    }
    FilePrompt {
        id: saver

        title: qsTr("Save the game")
        onChosen: file => transfer.saveTo(file)
    }

    Hotkey {
        keys: ["Ctrl+O"]
        onActivated: root.openDialog()
    }
    Hotkey {
        keys: ["Ctrl+S"]
        enabled: root.boardShown
        onActivated: root.saveDialog()
    }
    Hotkey {
        keys: ["Ctrl+C"]
        enabled: root.boardShown
        onActivated: root.copyPosition()
    }
    Hotkey {
        keys: ["Ctrl+Shift+C"]
        enabled: root.boardShown
        onActivated: root.copyGame()
    }
    Hotkey {
        keys: ["Ctrl+V"]
        onActivated: root.paste()
    }

    MouseArea {
        anchors.fill: parent
        visible: transfer.file.reading
        acceptedButtons: Qt.NoButton
        cursorShape: Qt.BusyCursor
    }

    DropArea {
        id: dropArea

        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls || drag.hasText
        onDropped: drop => {
            // Never the proposed action: after a move, the file manager would delete the file.
            drop.accept(Qt.CopyAction);
            if (drop.hasUrls) {
                transfer.openFile(drop.urls[0]);
            } else {
                transfer.openText(drop.text);
            }
        }
    }
    Panel {
        anchors.fill: parent
        anchors.margins: Theme.smallGap
        visible: dropArea.containsDrag
        color: Qt.alpha(Theme.tableBottom, 0.92)
        border.color: Theme.accent
        border.width: Theme.px(3)

        AppText {
            anchors.centerIn: parent
            text: qsTr("Drop to open")
            color: Theme.accent
            font.pixelSize: Theme.titleFont
            font.bold: true
        }
    }
}
