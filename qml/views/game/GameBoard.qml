import QtQuick
import Sowstone

// The board of a `GameController`: its previews, its moves, and a cursor that follows whoever is to move.
PlayableBoard {
    id: root

    required property GameController game
    required property Commentary commentary
    readonly property bool personToMove: game.personToMove
    readonly property bool remoteSouth: game.remoteSouth

    function followMover(): void {
        if (personToMove || game.linked) {
            cursorSouth = game.linked ? !remoteSouth : southToMove;
            cursorBack = false;
        }
    }

    // The keys of play. A view hands them here wherever its focus is.
    function answerKey(key: int, modifiers: int, repeated: bool): bool {
        const commands = modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier);
        const steps = ((modifiers & Qt.ShiftModifier) !== 0) !== arrowsStep;
        if (commands === 0 && answerChoiceKey(key)) {
            return true;
        }
        if (commands === Qt.ControlModifier && (key === Qt.Key_Z || key === Qt.Key_Y)) {
            if (key === Qt.Key_Y || modifiers & Qt.ShiftModifier) {
                game.redo();
            } else {
                game.undo();
            }
        } else if (key === Qt.Key_PageUp || key === Qt.Key_Left && steps) {
            game.showMove(game.ply - 1);
        } else if (key === Qt.Key_PageDown || key === Qt.Key_Right && steps) {
            game.step();
        } else if (key === Qt.Key_Home) {
            game.showMove(0);
        } else if (key === Qt.Key_End) {
            game.showLatest();
        } else if (commands === 0 && !repeated && key >= Qt.Key_0 && key <= Qt.Key_9) {
            takeDigit(key - Qt.Key_0);
        } else {
            return false;
        }
        return true;
    }

    board: game.board
    southToMove: game.southToMove
    southName: commentary.southName
    northName: commentary.northName
    preview: commentary.prompt

    onChosen: cell => game.play(cell)
    onNumberTyped: number => game.playNumber(number, numbersBack)
    onPointedCellChanged: game.pointedCell = pointedCell
    onPersonToMoveChanged: followMover()
    onSouthToMoveChanged: followMover()
    onRemoteSouthChanged: followMover()
    Component.onCompleted: {
        game.pointedCell = pointedCell;
        followMover();
    }

    Connections {
        target: root.commentary
        enabled: root.visible

        function onAnnounced(text: string): void {
            App.announce(text);
        }
    }

    Connections {
        target: root.game

        function onOpened(): void {
            root.dropDigit();
        }
    }
}
