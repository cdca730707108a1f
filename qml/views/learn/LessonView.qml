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
    readonly property bool atEnd: lesson.step === lesson.steps
    // Its last step is done, or the last that was left.
    readonly property bool finished: done && (atEnd || caughtUp)
    readonly property bool complete: lesson.complete
    // Whether this step has just completed the lesson.
    property bool caughtUp: false
    // The first step that was skipped, once the last is done; or -1.
    readonly property int skipped: finished && !lesson.revealed ? Array.from(lesson.ticks).indexOf(false, 1) : -1
    property bool finaleWanted: false
    readonly property bool cramped: Theme.room < (Theme.portrait ? 600 : 750)
    // Otherwise the steps are too many for a button each.
    readonly property bool numbered: Theme.room >= 600 && lesson.steps * 48 < Math.min(Theme.room - 100, 400)

    function goTo(step: int): void {
        finaleWanted = caughtUp = false;
        lesson.goTo(step);
        refocus();
    }

    function playWithCoach(): void {
        // The way back from the game does not lead to the last board of a finished lesson.
        const [pages, game] = [navigator, rules];
        close();
        pages.play(game, "cpu:1", GameSetup.Coached);
    }

    exercise: lesson
    title: Theme.room < 750 ? lesson.heading : lesson.title
    buttonsBeneath: Theme.narrow && (Theme.portrait || finished)
    showsDirection: true
    mayStand: false // its words tell of near and far, and of right and left
    coveredWidth: finale.visible ? Theme.stageWidth : 0
    keepsExplanation: !lesson.refused && !lesson.board.picker.asking // a preview is drawn on the board anyway
    reading: lesson.reading
    succeeded: done && !lesson.reading && !lesson.revealed
    onward: (finale.visible ? finale.firstButton : lesson.revealed ? againButton : skipped > 0 ? skippedButton : finished ? playButton : nextButton) as Item
    retryButton: againButton
    Component.onCompleted: lesson.open(rules)
    onCompleteChanged: caughtUp = complete && lesson.step > 0
    onSucceededChanged: finaleWanted = succeeded
    guarded: finale.visible
    onCloseRequested: finale.dismissed()

    overlay: LessonFinale {
        id: finale

        anchors.fill: parent
        visible: root.finished && root.complete && root.finaleWanted
        rules: root.rules
        praise: root.atEnd ? root.lesson.feedback : ""
        onPlayRequested: root.playWithCoach()
        onPuzzlesRequested: root.navigator.openPuzzles(root.rules)
        onDismissed: {
            root.finaleWanted = false;
            root.refocus();
        }
    }
    actions: [
        IconButton {
            text: qsTr("The step before")
            iconName: "back"
            available: root.lesson.step > 0
            onClicked: root.goTo(root.lesson.step - 1)
        },
        AppText {
            visible: !root.numbered && root.lesson.step > 0
            text: Words.fill(qsTr("%1 of %2"), [root.lesson.step, root.lesson.steps])
            color: Theme.mutedText
        },
        Repeater {
            model: root.numbered ? root.lesson.steps : 0

            NumberButton {
                required property int index

                number: index + 1
                text: qsTr("Step %1").arg(number)
                done: root.lesson.ticks[number] ?? false
                highlighted: number === root.lesson.step
                onClicked: root.goTo(number)
            }
        }
    ]
    buttons: [
        AppButton {
            visible: !root.done
            text: qsTr("Show me")
            iconName: "bulb"
            flat: true
            collapsed: root.cramped
            onClicked: root.lesson.reveal()
        },
        AppButton {
            id: againButton

            visible: root.done && !root.lesson.reading || root.missed
            text: qsTr("Try again")
            iconName: "undo"
            iconOnly: root.succeeded || root.cramped && !root.buttonsBeneath
            flat: root.succeeded
            highlighted: !root.succeeded
            onClicked: root.lesson.retry()
        },
        AppButton {
            id: nextButton

            repeats: false // the second click would skip a step
            visible: !root.atEnd && !root.finished
            //: Goes on without doing a step of a lesson
            text: root.done ? qsTr("Next") : qsTr("Skip")
            iconName: "next"
            flat: !highlighted
            collapsed: !root.done && root.cramped
            highlighted: root.done && !root.lesson.revealed
            onClicked: root.goTo(root.lesson.step + 1)
        },
        // A last step that is only read has no move to end it.
        AppButton {
            visible: root.finished && root.lesson.reading && root.complete && !finale.visible
            text: qsTranslate("PuzzleView", "Done")
            iconName: "check"
            onClicked: {
                root.finaleWanted = true;
                root.refocus();
            }
        },
        AppButton {
            id: skippedButton

            visible: root.skipped > 0
            //: A step of a lesson that was skipped
            text: qsTr("Back to step %1").arg(root.skipped)
            highlighted: true
            onClicked: root.goTo(root.skipped)
        },
        AppButton {
            visible: root.finished && root.skipped < 0 && !Theme.narrow && !root.lesson.revealed && !finale.visible
            text: qsTr("Puzzles")
            onClicked: root.navigator.openPuzzles(root.lesson.rules)
        },
        AppButton {
            id: playButton

            visible: root.finished && !finale.visible
            text: qsTr("Play with the coach")
            iconName: "play"
            highlighted: !root.lesson.revealed && root.skipped < 0
            collapsed: !highlighted && Theme.room < 750
            onClicked: root.playWithCoach()
        }
    ]
}
