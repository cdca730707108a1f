pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The board of a study, with what is drawn on it and the engine's values. The wheel steps through the moves.
GameBoard {
    id: root

    required property Study study
    required property Analysis analysis
    property bool showsValues: false
    // Any button or finger draws. Otherwise only the right button does, and the left one plays.
    property bool draws: false
    readonly property alias drawings: sketch
    // A drawing has been begun by a key, and its end follows the cursor.
    property bool drawsByKeys: false

    function drawAtCursor(): void {
        const cell = hoveredCell >= 0 ? hoveredCell : cursorCell;
        if (sketch.drawing) {
            sketch.reach(cell);
            sketch.finish();
        } else {
            sketch.begin(cell, Qt.NoModifier);
            drawsByKeys = true;
            forceActiveFocus();
            App.inform(qsTr("Go to another pit for an arrow, or stay for a mark, and press D again."));
        }
    }

    game: study.game
    eager: true
    arrowsStep: !drawsByKeys
    onCursorCellChanged: if (drawsByKeys) sketch.reach(cursorCell)
    onHoveredCellChanged: if (drawsByKeys) sketch.reach(hoveredCell)

    WheelSteps {
        onStepped: by => by > 0 ? root.study.forward() : root.study.back()
    }
    Handler { command: Commands.draw; onTriggered: root.drawAtCursor() }
    Handler { command: Commands.erase; enabled: sketch.drawn; onTriggered: sketch.clear() }

    cover: MouseArea {
        objectName: "canvas"
        width: sketch.width
        height: sketch.height
        acceptedButtons: root.draws ? Qt.LeftButton | Qt.RightButton : Qt.RightButton
        preventStealing: true
        onPressed: mouse => {
            root.board.skipAhead();
            sketch.begin(sketch.cellAt(mouse.x, mouse.y), mouse.modifiers);
        }
        onPositionChanged: mouse => sketch.reach(sketch.cellAt(mouse.x, mouse.y))
        onReleased: mouse => sketch.cellAt(mouse.x, mouse.y) < 0 ? sketch.cancel() : sketch.finish()
        onCanceled: sketch.cancel()
    }
    overlay: [
        DrawingLayer {
            id: sketch

            study: root.study
            width: root.board.size.width * root.unit
            height: root.board.size.height * root.unit
            visible: (drawn || drawing) && !root.board.animating
            onChanged: root.drawsByKeys = root.drawsByKeys && drawing
        },
        Repeater {
            model: root.showsValues ? root.analysis.pitValues : null

            PitValue {
                visible: !root.board.animating
                unit: root.unit
                low: root.game.southToMove !== root.board.turned
                rotation: root.tilt
            }
        }
    ]
}
