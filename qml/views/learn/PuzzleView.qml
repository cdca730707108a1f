pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

ExerciseView {
    id: root

    required property PuzzleExercise puzzles

    exercise: puzzles
    onward: nextButton
    retryButton: againButton
    succeeded: done && !puzzles.revealed
    namesPits: puzzles.namesPits
    judged: done || missed || puzzles.refuting || puzzles.revealed
    cheer: succeeded ? qsTr("Solved!") : ""
    absence: puzzles.absence
    explanationHeight: Math.max(Theme.px(28), Theme.space(48))

    Handler { command: Commands.hint; onTriggered: root.puzzles.hint() }

    overlay: Confetti {
        anchors.fill: parent
        due: root.succeeded
    }
    actions: AppText {
        objectName: "puzzleLabel"
        visible: root.absence === ""
        text: root.puzzles.label
        color: Theme.mutedText
    }
    // Each keeps its place and its size, so that a second click never meets another.
    buttons: [
        PuzzleButton {
            available: !root.done
            text: qsTr("Hint")
            iconName: "bulb"
            onClicked: {
                root.puzzles.hint();
                root.refocus();
            }
        },
        PuzzleButton {
            available: !root.done && !root.puzzles.revealed
            text: qsTr("Show solution")
            iconName: "flag"
            onClicked: {
                if (available) {
                    root.puzzles.reveal();
                    root.refocus();
                }
            }
        },
        PuzzleButton {
            id: againButton

            available: root.done || root.missed || root.puzzles.refuting
            highlighted: root.missed
            text: qsTr("Try again")
            iconName: "undo"
            onClicked: if (available) root.puzzles.retry()
        },
        PuzzleButton {
            id: nextButton

            repeats: false // the second click would skip a puzzle
            available: root.done || !root.puzzles.daily
            highlighted: root.done
            text: root.puzzles.daily ? qsTr("Done") : qsTr("Next")
            iconName: root.puzzles.daily ? "check" : "next"
            onClicked: if (available) !root.puzzles.daily && root.puzzles.next() ? root.refocus() : root.close()
        }
    ]

    component PuzzleButton: AppButton {
        flat: !highlighted
        font.bold: false
        sidePadding: Theme.space(12)
        collapsed: root.buttonsCrowded
    }
}
