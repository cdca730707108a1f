import QtQuick
import QtQuick.Layouts
import Sowstone

// An explanation, the board, and beneath it the task, how it went and the `buttons`.
View {
    id: root

    required property Exercise exercise
    property alias buttons: buttonRow.data
    // It takes the keyboard when the exercise is done, so that Enter goes on.
    property Item onward
    property bool succeeded: done
    property real explanationHeight: Theme.px(66)
    readonly property bool done: exercise.phase === Exercise.Done
    readonly property bool missed: exercise.phase === Exercise.Missed
    readonly property color tone: exercise.feedbackIsWarning ? Theme.warning : succeeded ? Theme.good : Theme.mutedText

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
    onDoneChanged: refocusTimer.start()
    onMissedChanged: refocusTimer.start()

    Keys.onPressed: event => {
        const plain = (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) === 0;
        if (plain && !event.isAutoRepeat && event.key >= Qt.Key_1 && event.key <= Qt.Key_9) {
            exercise.playNumber(event.key - Qt.Key_0);
            event.accepted = true;
        }
    }

    // It waits for the bindings that show the button to be focused.
    Timer {
        id: refocusTimer

        interval: 0
        onTriggered: if (root.visible) root.refocus()
    }
    Binding {
        target: root.exercise
        property: "pointedCell"
        value: board.pointedCell
    }

    AppText {
        id: explanation

        objectName: "explanation"
        anchors { left: parent.left; right: parent.right; top: parent.top }
        height: root.explanationHeight
        text: root.exercise.explanation
        font.pixelSize: Theme.px(17)
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(11)
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
    }

    PlayableBoard {
        id: board

        anchors { left: parent.left; right: parent.right; top: explanation.bottom; bottom: bar.top }
        anchors { topMargin: Theme.px(2); bottomMargin: Theme.px(6) }
        board: root.exercise.board
        southToMove: root.exercise.learnerIsSouth
        southName: southToMove ? qsTr("You") : qsTr("Opponent")
        northName: southToMove ? qsTr("Opponent") : qsTr("You")
        focus: true
        onChosen: cell => root.exercise.play(cell)
        onSouthToMoveChanged: cursorSouth = southToMove
    }

    Panel {
        id: bar

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: Theme.px(84)
        border.color: root.missed || root.succeeded ? Qt.alpha(root.tone, 0.6) : color
        border.width: Theme.px(2)

        RowLayout {
            anchors { fill: parent; leftMargin: Theme.px(18); rightMargin: Theme.px(18) }
            spacing: Theme.gap

            Rectangle {
                implicitWidth: Theme.px(44)
                implicitHeight: implicitWidth
                radius: height / 2
                color: root.missed || root.succeeded ? root.tone : Theme.accent

                Icon {
                    anchors.centerIn: parent
                    width: Theme.px(26)
                    height: width
                    name: root.succeeded ? "check" : root.missed ? "close" : "flag"
                    color: Theme.textOnAccent
                }
            }
            ColumnLayout {
                spacing: Theme.px(2)

                AppText {
                    objectName: "task"
                    text: root.exercise.task
                    font.pixelSize: Theme.largeFont
                    font.bold: true
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.px(12)
                    Layout.fillWidth: true
                }
                AppText {
                    objectName: "feedback"
                    visible: text !== ""
                    text: root.exercise.feedback
                    color: root.tone
                    font.pixelSize: Theme.px(15)
                    wrapMode: Text.Wrap
                    maximumLineCount: 2
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Theme.px(11)
                    Layout.fillWidth: true
                    Accessible.role: Accessible.AlertMessage
                }
            }
            RowLayout {
                id: buttonRow

                spacing: Theme.smallGap
                Layout.fillWidth: false
            }
            AppButton {
                id: retryButton

                visible: root.missed
                text: qsTr("Try again")
                iconName: "undo"
                highlighted: true
                onClicked: root.exercise.retry()
            }
        }
    }
}
