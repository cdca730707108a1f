import QtQuick
import Sowstone

// The board of a `BoardPresenter`: its previews, its moves, and a cursor that follows whoever is to move.
PlayableBoard {
    id: root

    required property BoardPresenter game
    required property Commentary commentary
    // The cursor goes to the row of that side whenever the first of these holds.
    property bool followsMover: game.personToMove
    property bool moverIsSouth: game.southToMove

    function followMover(): void {
        if (followsMover) {
            cursorSouth = moverIsSouth;
            cursorBack = false;
            cursorColumn = game.keepsSecret ? 0 : cursorColumn;
        }
    }

    board: game.board
    southToMove: game.southToMove
    southName: commentary.southName
    northName: commentary.northName
    preview: commentary.prompt

    onChosen: cell => game.play(cell)
    onNumberTyped: number => game.playNumber(number, numbersBack)
    onPointedCellChanged: game.pointedCell = pointedCell
    onFollowsMoverChanged: followMover()
    onMoverIsSouthChanged: followMover()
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
