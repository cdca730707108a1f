import QtQuick
import QtQuick.Layouts
import Sowstone

// A lesson or a puzzle: the board, and beneath it the coach's card with the `buttons`.
View {
    id: root

    required property Exercise exercise
    property alias buttons: card.buttons
    // These take the keyboard when the exercise is done, or a move has missed, so that Enter goes on.
    required property Item onward
    required property Item retryButton
    property bool succeeded: done
    // There is only the explanation to read.
    property bool reading: false
    // As for `ExerciseCard`.
    property bool judged: missed || done && !reading
    property bool keepsExplanation: false
    property string cheer
    // Why there is nothing to play, if so.
    property string absence
    property alias showsDirection: board.showsDirection
    property alias coveredWidth: board.coveredWidth
    property alias mayStand: board.mayStand
    // While a sentence names pits.
    property bool namesPits: false
    property int explanationHeight: Theme.px(60)
    property bool buttonsBeneath: Theme.narrow
    // Whether the buttons have no room for their labels.
    readonly property bool buttonsCrowded: card.buttonsCrowded
    readonly property bool done: exercise.phase === Exercise.Done
    readonly property bool missed: exercise.phase === Exercise.Missed

    function refocus(): void {
        if (missed) {
            retryButton.forceActiveFocus();
        } else if (done) {
            onward.forceActiveFocus();
        } else {
            board.forceActiveFocus();
        }
    }

    title: exercise.title
    shownRules: exercise.rules
    takesLetters: true
    onDoneChanged: refocusTimer.start()
    onSucceededChanged: if (succeeded && visible) Sounds.play("win")
    onMissedChanged: refocusTimer.start()
    onAbsenceChanged: refocusTimer.start()

    Keys.onPressed: event => event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat)

    // It waits for the bindings that show the button to be focused.
    Timer {
        id: refocusTimer

        interval: 0
        onTriggered: {
            if (root.visible) {
                root.refocus();
                page.scrollBy(root.missed || root.done && !root.reading ? page.contentHeight : -page.contentHeight);
            }
        }
    }
    Binding {
        target: root.exercise.board
        property: "turned"
        value: !root.exercise.learnerIsSouth
    }
    Binding {
        target: root.exercise
        property: "pointedCell"
        value: board.pointedCell
    }

    Announcement {
        text: root.exercise.explanation + "\n" + root.exercise.task
    }
    Announcement {
        text: Words.join([root.cheer, root.exercise.spokenFeedback])
    }

    Absence {
        message: root.absence
    }

    BodyColumn {
        id: page

        visible: root.absence === ""
        anchors.topMargin: -inset

        PlayableBoard {
            id: board

            board: root.exercise.board
            southToMove: root.exercise.learnerIsSouth
            southName: southToMove ? Profiles.current : qsTr("Opponent")
            northName: southToMove ? qsTr("Opponent") : Profiles.current
            preview: root.exercise.spokenFeedback
            namesPits: App.settings.namesPits || Keyboard.inUse || root.exercise.refused || root.namesPits
            showsFaces: true
            southCharacter: southToMove ? "" : "coach"
            northCharacter: southToMove ? "coach" : ""
            hintCell: root.exercise.hintCell
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: 0.34 * root.height
            onChosen: cell => root.exercise.play(cell)
            onNumberTyped: number => root.exercise.playNumber(number, numbersBack)
            onSouthToMoveChanged: cursorSouth = southToMove
        }

        ExerciseCard {
            id: card

            exercise: root.exercise
            succeeded: root.succeeded
            missed: root.missed
            judged: root.judged
            keepsExplanation: root.keepsExplanation
            cheer: root.cheer
            buttonsBeneath: root.buttonsBeneath
            explanationHeight: Math.min(root.explanationHeight, Math.max(Theme.px(40), 0.2 * root.height))
            tallest: page.height - 2 * page.inset - page.spacing - board.Layout.minimumHeight
            Layout.fillWidth: true
        }
    }
}
