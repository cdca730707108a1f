pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Lessons and puzzles. It has a stack of its own, so that Back goes up one level, and closes from the first.
Page {
    id: root

    property alias showsPuzzles: catalogue.showsPuzzles

    // It was opened on a lesson or a puzzle, so the way back does not stop at the catalogue.
    property bool direct: false

    signal closed
    signal playRequested(rules: string)

    // `kind` is a `Navigator.Course`.
    function openCourse(kind: int, rules: string): void {
        direct = kind !== Navigator.Catalogue;
        if (kind === Navigator.Lesson) {
            openLesson(rules.split(":")[0]);
        } else if (kind === Navigator.Daily) {
            puzzleExercise.openDaily(rules);
            stack.push(puzzleView);
        }
    }

    function goBack(): void {
        if (direct && stack.depth === 2) {
            closed();
        } else {
            stack.pop();
        }
    }

    function openLesson(rules: string): void {
        lessonExercise.open(rules);
        stack.push(lessonView);
    }

    function openGroup(rules: string): void {
        puzzleExercise.openGroup(rules);
        stack.push(puzzleListView);
    }

    Component.onCompleted: Learning.refresh()

    LessonExercise {
        id: lessonExercise

        learning: Learning
        board.pace: App.pace
    }
    PuzzleExercise {
        id: puzzleExercise

        learning: Learning
        board.pace: App.pace
    }

    ViewStack {
        id: stack

        anchors.fill: parent
        focus: true
        initialItem: CatalogueView {
            id: catalogue

            focus: true
            onClosed: root.closed()
            onLessonChosen: rules => root.openLesson(rules)
            onGroupChosen: rules => root.openGroup(rules)
        }
    }

    Component {
        id: lessonView

        LessonView {
            lesson: lessonExercise
            onClosed: root.goBack()
            onPlayRequested: root.playRequested(lessonExercise.rules)
            onPuzzlesRequested: {
                stack.pop();
                root.showsPuzzles = true;
                root.openGroup(lessonExercise.rules);
            }
        }
    }
    Component {
        id: puzzleListView

        PuzzleListView {
            puzzles: puzzleExercise
            onClosed: root.goBack()
            onChosen: index => {
                puzzleExercise.open(index);
                stack.push(puzzleView);
            }
        }
    }
    Component {
        id: puzzleView

        PuzzleView {
            puzzles: puzzleExercise
            onClosed: root.goBack()
        }
    }
}
