pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

ExerciseView {
    id: root

    required property string rules
    readonly property LessonExercise lesson: LessonExercise {
        learning: Learning
        board.pace: App.pace
    }
    readonly property bool finished: done && lesson.step === lesson.steps - 1

    exercise: lesson
    showsDirection: true
    onward: finished ? playButton : nextButton
    retryButton: againButton
    Component.onCompleted: lesson.open(rules.split(":")[0])

    actions: Repeater {
        model: root.lesson.steps

        NumberButton {
            required property int index

            number: index + 1
            text: qsTr("Step %1").arg(number)
            done: index < root.lesson.stepsDone
            highlighted: index === root.lesson.step
            enabled: index <= root.lesson.stepsDone
            onClicked: {
                root.lesson.goTo(index);
                root.refocus();
            }
        }
    }
    buttons: [
        AppButton {
            id: againButton

            visible: root.done || root.missed
            text: qsTr("Try again")
            iconName: "undo"
            iconOnly: root.done
            flat: root.done
            highlighted: root.missed
            onClicked: root.lesson.retry()
        },
        AppButton {
            id: nextButton

            visible: root.done && !root.finished
            text: qsTr("Next")
            iconName: "next"
            highlighted: true
            onClicked: root.lesson.goTo(root.lesson.step + 1)
        },
        AppButton {
            visible: root.finished && root.lesson.hasPuzzles && !Theme.narrow
            text: qsTr("Puzzles")
            onClicked: root.navigator.openPuzzles(root.lesson.rules)
        },
        AppButton {
            id: playButton

            visible: root.finished
            text: qsTr("Play with the coach")
            iconName: "play"
            highlighted: true
            onClicked: root.navigator.play(root.lesson.rules, "cpu:1", GameSetup.Coached)
        }
    ]
}
