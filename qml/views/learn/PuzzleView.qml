import QtQuick
import Sowstone

ExerciseView {
    id: root

    required property PuzzleExercise puzzles

    exercise: puzzles
    onward: nextButton
    succeeded: done && !puzzles.revealed
    explanationHeight: Theme.px(40)

    Hotkey {
        keys: ["H"]
        enabled: root.visible
        onActivated: root.puzzles.hint()
    }

    actions: AppText {
        objectName: "puzzleLabel"
        text: root.puzzles.label
        color: Theme.mutedText
    }
    buttons: [
        AppButton {
            visible: !root.done && !root.missed
            text: qsTr("Hint")
            iconName: "bulb"
            collapsed: Theme.narrow
            flat: true
            onClicked: {
                root.puzzles.hint();
                root.refocus();
            }
        },
        AppButton {
            visible: !root.done
            enabled: !root.puzzles.revealed
            text: qsTr("Show solution")
            flat: true
            onClicked: {
                root.puzzles.reveal();
                root.refocus();
            }
        },
        AppButton {
            visible: root.done
            text: qsTr("Try again")
            iconName: "undo"
            collapsed: Theme.narrow
            flat: true
            onClicked: root.puzzles.retry()
        },
        AppButton {
            id: nextButton

            visible: root.puzzles.daily ? root.done : !root.missed
            text: root.puzzles.daily ? qsTr("Done") : qsTr("Next")
            iconName: root.puzzles.daily ? "check" : "next"
            flat: !root.done
            highlighted: root.done
            onClicked: {
                if (!root.puzzles.daily && root.puzzles.next()) {
                    root.refocus();
                } else {
                    root.closed();
                }
            }
        }
    ]
}
