import QtQuick
import Sowstone

PuzzleView {
    required property string rules

    puzzles: PuzzleExercise {
        learning: Learning
        board.pace: App.pace
    }
    Component.onCompleted: puzzles.openDaily(rules)
}
