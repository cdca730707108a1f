import QtQuick
import Sowstone

// A page whose board is that of the study's tree of moves.
StudyPanel {
    id: root

    required property Study study
    // While a text field has the keyboard, the keys that it leaves are not for the board.
    readonly property bool typing: Window.activeFocusItem instanceof TextInput || Window.activeFocusItem instanceof TextEdit

    // The keys that walk through the tree and undo, and then those of `board`.
    function answerKey(board: GameBoard, key: int, modifiers: int, repeated: bool): bool {
        const steps = ((modifiers & Qt.ShiftModifier) !== 0) !== board.arrowsStep;
        if (typing || board.answerChoiceKey(key)) {
            return !typing;
        }
        if (modifiers & Qt.ControlModifier && (key === Qt.Key_Z || key === Qt.Key_Y)) {
            key === Qt.Key_Y || modifiers & Qt.ShiftModifier ? study.redo() : study.undo();
        } else if (key === Qt.Key_PageUp || key === Qt.Key_Left && steps) {
            study.back();
        } else if (key === Qt.Key_PageDown || key === Qt.Key_Right && steps) {
            study.forward();
        } else if (key === Qt.Key_Home) {
            study.showPly(0);
        } else if (key === Qt.Key_End) {
            study.toEnd();
        } else if (key === Qt.Key_N && modifiers === Qt.NoModifier) {
            study.switchLine(1);
        } else {
            return board.answerKey(key, modifiers, repeated);
        }
        return true;
    }

    game: study.game
}
