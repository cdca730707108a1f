import QtQuick
import QtQuick.Layouts
import Sowstone

// An explanation, the board, and beneath it the task, how it went and the `buttons`.
View {
    id: root

    required property Exercise exercise
    property alias buttons: buttonRow.data
    // These take the keyboard when the exercise is done, or a move has missed, so that Enter goes on.
    required property Item onward
    required property Item retryButton
    property bool succeeded: done
    // There is only the explanation to read.
    property bool reading: false
    property bool explains: true
    // In place of the explanation.
    property string cheer
    // Why there is nothing to play, if so.
    property string absence
    property alias showsDirection: board.showsDirection
    property alias mayStand: board.mayStand
    // While a sentence names pits.
    property bool namesPits: false
    property int explanationHeight: Theme.px(66)
    property bool buttonsBeneath: Theme.narrow
    // Whether the buttons have no room for their labels.
    readonly property bool buttonsCrowded: buttonRow.crowded
    readonly property bool cheers: cheer !== ""
    readonly property bool done: exercise.phase === Exercise.Done
    readonly property bool missed: exercise.phase === Exercise.Missed
    // What is too long for the task's panel takes the explanation's place, so that the board stays put.
    readonly property bool feedbackAbove: feedback.text !== "" && feedback.neededHeight > feedback.room
    readonly property color tone: exercise.refused ? Theme.warning : missed ? Theme.text : succeeded ? Theme.good : Theme.mutedText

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

        // It scrolls by itself if it must, so that the board and the task stay in sight.
        ScrollColumn {
            id: explanation

            readonly property real spare: page.height - 2 * (page.inset + page.spacing) - board.Layout.minimumHeight - taskPanel.implicitHeight

            sideMargin: Theme.space(12)
            inset: 0
            activeFocusOnTab: interactive || activeFocus
            opacity: root.explains || root.cheers || root.feedbackAbove ? 1 : 0
            Layout.maximumWidth: Theme.px(1080)
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(lead.neededHeight, Math.max(Theme.px(40), spare))
            Accessible.role: Accessible.Grouping

            FittedText {
                id: lead

                objectName: "explanation"
                visible: !root.feedbackAbove
                room: Math.min(root.explanationHeight, Math.max(Theme.px(40), 0.2 * root.height))
                text: root.cheers ? root.cheer : root.exercise.explanation
                color: root.cheers ? Theme.gain : Theme.text
                font.family: root.cheers ? Theme.displayFamily(text) : App.usualFont
                font.pixelSize: Theme.px(root.cheers ? 44 : 21)
                font.bold: root.cheers
                minimumPixelSize: Theme.px(14)
                horizontalAlignment: Text.AlignHCenter
                Layout.fillWidth: true
                Layout.preferredHeight: neededHeight
                Accessible.ignored: !root.explains && !root.cheers
            }
            FittedText {
                objectName: "feedback"
                visible: root.feedbackAbove
                room: explanation.Layout.preferredHeight
                text: Words.join([root.cheer, feedback.text])
                color: root.cheers ? Theme.gain : root.tone
                font.pixelSize: Theme.px(21)
                font.bold: root.missed
                minimumPixelSize: Theme.px(14)
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Layout.fillWidth: true
                Layout.preferredHeight: neededHeight
            }
        }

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

        Panel {
            id: taskPanel

            readonly property int usualHeight: Theme.space(108)

            implicitHeight: Math.max(usualHeight, bar.implicitHeight + 2 * Theme.smallGap)
            border.color: root.succeeded ? root.tone : Theme.edge
            Layout.fillWidth: true

            GridLayout {
                id: bar

                anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter; margins: Theme.gap }
                columns: root.buttonsBeneath ? 2 : 3
                columnSpacing: Theme.gap

                Avatar {
                    character: "coach"
                    size: Theme.space(60)

                    Sign {
                        objectName: "verdict"
                        anchors { right: parent.right; bottom: parent.bottom; margins: -Theme.space(3) }
                        width: Theme.space(24)
                        name: root.succeeded ? "check" : root.missed ? "undo" : ""
                        color: root.succeeded ? Theme.hintMark : Theme.badgeText
                    }
                }
                // The feedback keeps its width while it is hidden, so that it still knows whether it would fit.
                Item {
                    implicitHeight: task.implicitHeight + (Theme.portrait ? Theme.px(44) : 0)
                    Layout.fillWidth: true

                    Paragraph {
                        id: task

                        objectName: "task"
                        y: Math.round((parent.height - height - (feedback.visible ? feedback.contentHeight : 0)) / 2)
                        width: parent.width
                        text: root.exercise.task
                        font.pixelSize: Theme.px(Theme.room < 600 ? 16 : 20)
                        font.bold: true
                    }
                    FittedText {
                        id: feedback

                        objectName: "feedback"
                        anchors.top: task.bottom
                        width: parent.width
                        visible: text !== "" && !root.feedbackAbove
                        room: (root.buttonsBeneath ? parent.height : taskPanel.height - Theme.smallGap) - task.height
                        text: root.exercise.feedback
                        color: root.tone
                        font.pixelSize: Theme.px(Theme.room < 600 ? 14 : root.missed || root.succeeded ? 17 : 15)
                        minimumPixelSize: Theme.px(14)
                        verticalAlignment: Text.AlignTop
                    }
                }
                ActionRow {
                    id: buttonRow

                    room: (root.buttonsBeneath ? 1 : 0.62) * (root.width - 2 * Theme.margin - 2 * Theme.gap)
                    Layout.columnSpan: root.buttonsBeneath ? 2 : 1
                    Layout.alignment: Qt.AlignRight
                    Layout.fillWidth: false
                }
            }
        }
    }
}
