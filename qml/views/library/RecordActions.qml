import QtQuick
import Sowstone

// Opening, saving, copying and pasting, with their keys. It should fill the window, to take drops anywhere.
Item {
    id: root

    required property GameController game
    property alias shown: transfer.shown

    signal recordRead(record: gameSnapshot)
    signal choiceNeeded(file: GameFileList)
    signal rulesFileFound(file: url)
    signal tournamentFileFound(file: url)
    signal confirmed(sentence: string)
    signal failed(sentence: string)

    function openFile(file: url): void {
        transfer.openFile(file);
    }

    // As `RecordTransfer.handOver`.
    function handOver(page: Item): void {
        transfer.handOver(page);
    }

    RecordTransfer {
        id: transfer

        objectName: "transfer"
        game: root.game
        library: App.library
        onRecordRead: record => root.recordRead(record)
        onChoiceNeeded: file => root.choiceNeeded(file)
        onRulesFileFound: file => root.rulesFileFound(file)
        onTournamentFileFound: file => root.tournamentFileFound(file)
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

    Handler { command: Commands.paste; onTriggered: transfer.paste() }
    Handler { command: Commands.copyPosition; enabled: root.shown !== null; onTriggered: transfer.copyPosition() }
    Handler { command: Commands.copyGame; enabled: root.shown !== null; onTriggered: transfer.copyGame() }

    Handler {
        command: Commands.openFile
        onTriggered: opener.askToOpen([qsTr("Game records (*.ogn *.pgn *.txt)"), qsTr("All files (*)")])
    }

    Handler {
        command: Commands.save
        enabled: root.shown !== null
        onTriggered: saver.askToSave(transfer.suggestedName("ogn"), qsTr("Game records (*.ogn)"))
    }

    Handler {
        command: Commands.savePgn
        enabled: root.shown?.board.numbered ?? false
        onTriggered: saver.askToSave(transfer.suggestedName("pgn"), qsTr("Game records (*.pgn)"))
    }

    MouseArea {
        anchors.fill: parent
        visible: transfer.reading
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
        color: Qt.alpha(Theme.table, 0.92)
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
