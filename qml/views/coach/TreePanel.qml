import QtQuick
import Sowstone

// A page whose board is that of the study's tree of moves.
StudyPanel {
    id: root

    required property Study study
    required property GameBoard board
    // While a text field has the keyboard, the keys that it leaves are not for the board.
    readonly property bool typing: Window.activeFocusItem instanceof TextInput || Window.activeFocusItem instanceof TextEdit

    // The keys that walk through the tree, and then those of `board`.
    function answerKey(key: int, modifiers: int, repeated: bool): bool {
        const steps = ((modifiers & Qt.ShiftModifier) !== 0) !== board.arrowsStep;
        if (typing || board.answerChoiceKey(key)) {
            return !typing;
        }
        if (key === Qt.Key_PageUp || key === Qt.Key_Left && steps) {
            study.back();
        } else if (key === Qt.Key_PageDown || key === Qt.Key_Right && steps) {
            study.forward();
        } else if (key === Qt.Key_Home) {
            study.showPly(0);
        } else if (key === Qt.Key_End) {
            study.toEnd();
        } else {
            return board.answerKey(key, modifiers, repeated);
        }
        return true;
    }

    game: study.game
    Keys.onPressed: event => event.accepted = answerKey(event.key, event.modifiers, event.isAutoRepeat)

    resources: [
        Handler { parent: root; command: Commands.undo; onTriggered: root.study.undo() },
        Handler { parent: root; command: Commands.redo; onTriggered: root.study.redo() },
        Handler { parent: root; command: Commands.otherLine; onTriggered: root.study.switchLine(1) }
    ]
}
