pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// A board whose pits can be chosen by mouse or touch, or by the arrow keys and Enter.
FocusScope {
    id: root

    required property BoardModel board
    property bool southToMove: true
    property alias southName: picture.southName
    property alias northName: picture.northName
    property alias hintCell: picture.hintCell
    property alias showsCounts: picture.showsCounts
    property alias coveredWidth: picture.coveredWidth
    property alias coveredHeight: picture.coveredHeight
    property alias showsDirection: picture.showsDirection
    property alias namesPits: picture.namesPits
    property alias showsFaces: picture.showsFaces
    property alias southCharacter: picture.southCharacter
    property alias northCharacter: picture.northCharacter
    property alias spin: picture.spin
    readonly property int tilt: picture.tilt
    // What the pit that is pointed at would do, for a screen reader.
    property string preview
    // Left and Right are then left for stepping through a game, and move the cursor with Shift. Otherwise it is the other way.
    property bool arrowsStep: false
    // A pit that is chosen while stones are moving is played. Otherwise that only finishes their move.
    property bool eager: false
    // Otherwise the view has a button of its own for the pie rule.
    property bool offersSwap: true
    // As for `Board`.
    property bool mayStand: true
    // Items to lie over the wood, where a board unit is `unit` pixels.
    property alias overlay: extras.data
    // The same for items that take the pointer before the pits do.
    property alias cover: topmost.data
    readonly property real unit: picture.unit
    readonly property real woodBottom: picture.woodBottom
    readonly property real fullHeight: picture.implicitHeight

    // The mouse and the keyboard each point at a pit; the one that moved last is heeded.
    property int hoveredCell: -1
    property int cursorColumn: 0
    property bool cursorSouth: southToMove
    property bool cursorBack: false
    readonly property int cursorCell: ((cursorSouth ? board.southRow : board.northRow)[Math.min(cursorColumn, board.pits - 1)] ?? 0)
        + (cursorBack ? board.backRowOffset : 0)
    // Whether a number key is meant for the mover's back row.
    readonly property bool numbersBack: cursorBack && cursorSouth === southToMove
    readonly property bool cursorShown: activeFocus && Keyboard.navigating
    readonly property int pointedCell: hoveredCell >= 0 ? hoveredCell : cursorShown ? cursorCell : -1

    // The first digit of a pit's number, while a second could follow it; or 0.
    property int typedDigit: 0

    signal chosen(cell: int)
    signal numberTyped(number: int)

    // A digit that could begin a longer number points at its pit, and waits for another digit or for Enter.
    function takeDigit(digit: int): void {
        const longer = 10 * typedDigit + digit;
        const continues = typedDigit > 0 && longer <= board.highestNumber();
        dropDigit();
        if (eager) {
            board.skipAhead();
        }
        if (continues) {
            numberTyped(longer);
        } else if (digit > 0 && 10 * digit <= board.highestNumber()) {
            board.skipAhead();
            const cell = board.cellOfNumber(digit, numbersBack);
            moveCursorTo(cell);
            hoveredCell = cell;
            typedDigit = digit;
        } else if (digit > 0) {
            numberTyped(digit);
        }
    }

    function dropDigit(): void {
        hoveredCell = typedDigit > 0 ? -1 : hoveredCell;
        typedDigit = 0;
    }

    function moveCursor(columns: int): void {
        dropDigit();
        cursorColumn = (Math.min(cursorColumn, board.pits - 1) + columns + board.pits) % board.pits;
        hoveredCell = -1;
    }

    // The arrow key that points the same way on a board that lies flat. Other keys stay as they are.
    function onFlatBoard(key: int): int {
        const clockwise = key - Qt.Key_Left; // Left, Up, Right and Down are numbered in turn
        return clockwise >= 0 && clockwise < 4 ? Qt.Key_Left + (clockwise - picture.quarterTurns + 4) % 4 : key;
    }

    function takeArrow(pressed: int, modifiers: int): bool {
        const key = onFlatBoard(pressed);
        const steps = (pressed === Qt.Key_Left || pressed === Qt.Key_Right) && ((modifiers & Qt.ShiftModifier) !== 0) !== arrowsStep;
        if (answerChoiceKey(pressed)) {
            return true;
        }
        if (!steps && (key === Qt.Key_Left || key === Qt.Key_Right)) {
            moveCursor(key === Qt.Key_Left ? -1 : 1);
        } else if (!steps) {
            moveCursorToRow(key === Qt.Key_Down);
        }
        return !steps;
    }

    function moveCursorTo(cell: int): void {
        const column = board.columnOf(cell);
        if (column >= 0) {
            cursorSouth = board.southRow[column] === (board.backRowOffset > 0 ? cell % board.backRowOffset : cell);
            cursorBack = board.backRowOffset > 0 && cell >= board.backRowOffset;
            cursorColumn = column;
        }
    }

    function moveCursorToRow(low: bool): void {
        dropDigit();
        const south = low !== board.turned;
        const wasBack = cursorBack && board.backRowOffset > 0;
        cursorBack = cursorSouth === south && board.backRowOffset > 0;
        cursorSouth = wasBack ? cursorSouth : south;
        hoveredCell = -1;
        board.picker.cancel();
    }

    // The keys of a question or a swap. A view hands them here wherever its focus is.
    function answerChoiceKey(pressed: int): bool {
        const key = onFlatBoard(pressed);
        if (board.picker.asking && (key === Qt.Key_Left || key === Qt.Key_Right)) {
            board.picker.answer(key === Qt.Key_Left ? 0 : 1);
        } else if (board.picker.asking && key === Qt.Key_Escape) {
            board.picker.cancel();
        } else if (typedDigit > 0 && (key === Qt.Key_Return || key === Qt.Key_Enter || key === Qt.Key_Escape)) {
            const number = typedDigit;
            dropDigit();
            if (key !== Qt.Key_Escape) {
                numberTyped(number);
            }
        } else if (board.picker.swapCell >= 0 && key === Qt.Key_X) {
            chosen(board.picker.swapCell);
        } else {
            return false;
        }
        return true;
    }

    // The keys of play. A view hands them here wherever its focus is.
    function answerKey(key: int, modifiers: int, repeated: bool): bool {
        const isPlain = (modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) === 0;
        if (isPlain && !repeated && key >= Qt.Key_0 && key <= Qt.Key_9) {
            takeDigit(key - Qt.Key_0);
            return true;
        }
        return isPlain && answerChoiceKey(key);
    }

    function point(cell: int, pointing: bool): void {
        if (pointing) {
            hoveredCell = cell;
        } else if (hoveredCell === cell) {
            hoveredCell = -1;
        }
    }

    function pointAtSwap(pointing: bool): void {
        hoveredCell = pointing ? board.picker.swapCell : -1;
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Board")
    Keys.onLeftPressed: event => event.accepted = takeArrow(event.key, event.modifiers)
    Keys.onRightPressed: event => event.accepted = takeArrow(event.key, event.modifiers)
    Keys.onEscapePressed: event => event.accepted = answerChoiceKey(event.key)
    Keys.onUpPressed: event => takeArrow(event.key, event.modifiers)
    Keys.onDownPressed: event => takeArrow(event.key, event.modifiers)
    onChosen: dropDigit()
    onHintCellChanged: moveCursorTo(hintCell)
    Component.onCompleted: Sounds.prepare()

    Connections {
        target: root.board
        enabled: root.visible

        function onSounded(sound: int): void {
            Sounds.playFor(sound);
        }
    }

    // An answer that had the keyboard hands it back as it goes.
    Connections {
        target: root.board.picker

        function onChanged(): void {
            if (!root.board.picker.asking) {
                pits.focus = true;
            }
        }
    }
    Board {
        id: picture

        anchors.fill: parent
        board: root.board
        pointedCell: root.pointedCell
        showsKeys: Keyboard.inUse
        mayStand: root.mayStand

        Item {
            id: extras
        }
        Item {
            id: topmost

            z: 1
        }

        FocusScope {
            id: pits

            focus: true

            Repeater {
                model: root.board

                PitButton {
                    // A press that began during an animation only finishes it, and a long one only previews.
                    property bool pressSpent: false

                    board: root.board
                    unit: picture.unit
                    owner: south ? root.southName : root.northName
                    claimant: south ? root.northName : root.southName
                    // Not before it has left the Tab order, which Qt refuses to a focused item.
                    focus: !activeFocusOnTab && cell === root.cursorCell
                    Accessible.description: cell === root.pointedCell ? root.preview : ""
                    onHoveredChanged: root.point(cell, hovered)
                    onHeldChanged: {
                        pressSpent = pressSpent || held;
                        root.point(cell, held);
                    }
                    onPressed: {
                        pressSpent = root.board.animating && !root.eager;
                        root.board.skipAhead();
                    }
                    onCanceled: pressSpent = false
                    onClicked: {
                        if (!pressSpent && !store) {
                            root.chosen(cell);
                        }
                        pressSpent = false;
                    }
                }
            }
        }
        MoveQuestion {
            anchors.fill: parent
            picker: root.board.picker
            unit: picture.unit
            tilt: picture.tilt
            sideRoom: (root.width - width) / 2
            preview: root.preview
        }
        AppButton {
            // From the wood to its centre.
            readonly property real reach: (picture.tilt === 0 ? height : width) / 2 - (Theme.textScale > 1 ? 0 : Math.min(0.3 * height, 0.1 * root.unit))

            // The pits' letters begin this far along the edge, and it makes way for them.
            readonly property real corner: !visible || !root.namesPits || picture.tilt !== 0 ? -1
                : Array.from(pits.children).filter(child => child instanceof PitButton && !(child as PitButton).store)
                    .reduce((least, pit) => Math.min(least, pit.x), picture.width)

            objectName: "swap"
            // On the edge of North, whose choice it is, and clear of the pits.
            x: Math.round(corner >= 0 ? Math.max(corner - width, (parent.width - root.width) / 2) : (parent.width - width) / 2)
            y: Math.round((root.board.turned ? parent.height + reach : -reach) - height / 2)
            collapsed: corner >= 0 ? corner + (root.width - parent.width) / 2 < fullWidth : picture.tilt !== 0 && (root.width - parent.height) / 2 < fullWidth
            visible: root.offersSwap && root.board.picker.swapCell >= 0
            rotation: picture.tilt
            text: qsTr("Swap sides")
            iconName: "swap"
            highlighted: true
            onHoveredChanged: root.pointAtSwap(hovered)
            onVisibleChanged: root.pointAtSwap(false)
            onClicked: root.chosen(root.board.picker.swapCell)
        }
    }
}
