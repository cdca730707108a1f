import QtQuick
import QtQuick.Layouts
import Sowstone

// All that the coach says in an exercise: the explanation, or in its place how a move went, and beneath that the task
// with its buttons, which are the children. Its height never follows the feedback, so that the board stays put.
Panel {
    id: root

    required property Exercise exercise
    required property bool succeeded
    required property bool missed
    // The explanation gives way to the feedback on a move.
    required property bool judged
    // Feedback that finds no room beneath the task is left out, and does not take the explanation's place.
    required property bool keepsExplanation
    // A headline in its place.
    required property string cheer
    required property bool buttonsBeneath
    required property int explanationHeight
    // The most that it may take. Beyond that the explanation scrolls.
    required property real tallest
    default property alias buttons: buttonRow.data
    readonly property bool buttonsCrowded: buttonRow.crowded
    readonly property bool cheers: cheer !== ""
    readonly property bool feedbackAbove: feedback.text !== "" && (judged && !cheers || !feedback.fits && !keepsExplanation)
    readonly property color tone: exercise.refused ? Theme.warning : succeeded ? Theme.good : Theme.text
    // The explanation then takes the coach's column too.
    readonly property bool tight: Theme.room < 600

    implicitHeight: grid.implicitHeight + 2 * Theme.smallGap
    radius: Theme.space(18)
    border.color: succeeded ? tone : Theme.edge

    GridLayout {
        id: grid

        anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter; margins: Theme.gap }
        columnSpacing: Theme.gap
        rowSpacing: 0

        Avatar {
            character: "coach"
            size: Theme.space(root.tight ? 52 : 76)
            Layout.row: root.tight ? 1 : 0
            Layout.column: 0
            Layout.rowSpan: root.tight ? 1 : 2

            Sign {
                objectName: "verdict"
                anchors { right: parent.right; bottom: parent.bottom; margins: -Theme.space(3) }
                width: Theme.space(24)
                name: root.succeeded ? "check" : root.missed ? "undo" : ""
                color: root.succeeded ? Theme.hintMark : Theme.badgeText
            }
        }
        ScrollColumn {
            id: speech

            readonly property real spare: root.tallest - 2 * Theme.smallGap - taskBox.implicitHeight - (root.buttonsBeneath ? buttonRow.implicitHeight : 0)

            sideMargin: 0
            inset: 0
            activeFocusOnTab: interactive || activeFocus
            Layout.row: 0
            Layout.column: root.tight ? 0 : 1
            Layout.columnSpan: root.tight ? 3 : 2
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(explanation.neededHeight, Math.max(Theme.px(40), spare))
            Accessible.role: Accessible.Grouping

            Item {
                implicitHeight: root.feedbackAbove || root.cheers ? reply.neededHeight : explanation.neededHeight
                Layout.fillWidth: true
                Layout.rightMargin: Theme.smallGap // for the scroll bar

                Speech {
                    id: explanation

                    objectName: "explanation"
                    visible: !reply.visible
                    room: root.explanationHeight
                    text: root.exercise.explanation
                }
                Speech {
                    id: reply

                    objectName: root.feedbackAbove ? "feedback" : "cheer"
                    visible: root.feedbackAbove || root.cheers
                    room: speech.Layout.preferredHeight
                    text: Words.join([root.cheer, root.feedbackAbove ? feedback.text : ""])
                    color: root.cheers ? Theme.gain : root.tone
                    font.family: root.cheers ? Theme.displayFamily(text) : App.usualFont
                    font.pixelSize: Theme.px(root.cheers ? 38 : 21)
                    font.bold: root.cheers || root.judged
                }
            }
        }
        // The feedback keeps its width while it is hidden, so that it still knows whether it would fit.
        Item {
            id: taskBox

            readonly property int usualHeight: Math.max(Theme.space(56), Theme.px(Theme.portrait ? 72 : root.buttonsBeneath ? 24 : root.tight ? 44 : 50))

            implicitHeight: Math.max(usualHeight, task.neededHeight)
            Layout.row: 1
            Layout.column: 1
            Layout.columnSpan: root.buttonsBeneath ? 2 : 1
            Layout.fillWidth: true

            FittedText {
                id: task

                // An order that has been carried out is not given again.
                readonly property real shownHeight: root.cheers ? 0 : contentHeight

                objectName: "task"
                visible: !root.cheers
                y: Math.round((parent.height - shownHeight - (feedback.visible ? feedback.contentHeight : 0)) / 2)
                width: parent.width
                room: taskBox.usualHeight
                text: root.exercise.task
                color: root.judged ? Theme.mutedText : Theme.text
                font.pixelSize: Theme.px(root.tight ? 16 : 20)
                font.bold: true
                minimumPixelSize: Theme.px(14)
                verticalAlignment: Text.AlignTop
            }
            FittedText {
                id: feedback

                readonly property bool fits: neededHeight <= room

                objectName: "feedback"
                y: task.y + task.shownHeight
                width: parent.width
                visible: text !== "" && fits && !root.feedbackAbove
                room: parent.height - task.shownHeight
                text: root.exercise.feedback
                color: root.exercise.refused || root.succeeded ? root.tone : Theme.mutedText
                font.pixelSize: Theme.px(root.tight ? 14 : root.cheers ? 20 : 16)
                minimumPixelSize: Theme.px(14)
                verticalAlignment: Text.AlignTop
            }
        }
        ActionRow {
            id: buttonRow

            room: (root.buttonsBeneath ? 1 : 0.62) * grid.width
            Layout.row: root.buttonsBeneath ? 2 : 1
            Layout.column: root.buttonsBeneath ? 0 : 2
            Layout.columnSpan: root.buttonsBeneath ? 3 : 1
            Layout.alignment: Qt.AlignRight
            Layout.fillWidth: false
        }
    }

    component Speech: FittedText {
        width: parent.width
        font.pixelSize: Theme.px(21)
        minimumPixelSize: Theme.px(14)
    }
}
