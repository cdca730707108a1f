pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// A board whose pits can be chosen by mouse, or by the arrow keys and Enter.
FocusScope {
    id: root

    required property BoardModel board
    property bool southToMove: true
    property alias southName: picture.southName
    property alias northName: picture.northName
    property alias hintCell: picture.hintCell
    // Items to lie over the wood, where a board unit is `unit` pixels.
    property alias overlay: extras.data
    readonly property real unit: picture.unit
    readonly property real fullHeight: picture.implicitHeight

    // The mouse and the keyboard each point at a pit; the one that moved last is heeded.
    property int hoveredCell: -1
    property int cursorColumn: -1
    property bool cursorSouth: true
    readonly property int cursorCell: cursorColumn >= 0 && board.pits > 0 ? board.pitAt(cursorSouth, cursorColumn) : -1
    readonly property int pointedCell: hoveredCell >= 0 ? hoveredCell : activeFocus ? cursorCell : -1

    signal chosen(cell: int)

    function moveCursor(columns: int): void {
        if (cursorColumn < 0) {
            cursorSouth = southToMove;
            cursorColumn = columns < 0 ? board.pits - 1 : 0;
        } else {
            cursorColumn = (Math.min(cursorColumn, board.pits - 1) + columns + board.pits) % board.pits;
        }
        hoveredCell = -1;
    }

    function moveCursorToRow(south: bool): void {
        moveCursor(0);
        cursorSouth = south;
    }

    activeFocusOnTab: true
    Keys.onLeftPressed: moveCursor(-1)
    Keys.onRightPressed: moveCursor(1)
    Keys.onUpPressed: moveCursorToRow(false)
    Keys.onDownPressed: moveCursorToRow(true)

    Board {
        id: picture

        anchors.fill: parent
        board: root.board
        pointedCell: root.pointedCell

        Item {
            id: extras
        }

        Repeater {
            model: root.board

            PitButton {
                // A press that began during an animation only finishes it, even if it ends by itself first.
                property bool pressFinishedAnimation: false

                unit: picture.unit
                owner: south ? root.southName : root.northName
                focus: cell === root.cursorCell
                onHoveredChanged: {
                    if (hovered) {
                        root.hoveredCell = cell;
                    } else if (root.hoveredCell === cell) {
                        root.hoveredCell = -1;
                    }
                }
                onPressed: {
                    pressFinishedAnimation = root.board.animating;
                    root.board.finishAnimation();
                }
                onCanceled: pressFinishedAnimation = false
                onClicked: {
                    if (!pressFinishedAnimation) {
                        root.chosen(cell);
                    }
                    pressFinishedAnimation = false;
                }
            }
        }
    }
}
