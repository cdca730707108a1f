import QtQuick
import QtQuick.Layouts
import Sowstone

// A board that asks for moves, with the learner's side at the bottom, and beneath it how they are doing.
View {
    id: root

    required property Training training
    // The button that begins anew.
    property string againText
    property string againIcon: "restart"
    property bool flipped: false
    readonly property bool done: training.stage === Training.Done
    readonly property Commentary words: Commentary {
        game: root.training
    }

    signal againRequested

    takesLetters: true
    presenter: training
    onDoneChanged: done ? again.forceActiveFocus() : board.forceActiveFocus()
    Keys.onPressed: event => event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat)

    actions: CommandMenuButton {
        commands: [Commands.home, Commands.flip, Commands.analyse, Commands.copyPosition, Commands.settings, Commands.showKeys]
    }

    Binding {
        target: root.training.board
        property: "turned"
        value: root.flipped === root.training.learnerIsSouth
    }
    Binding {
        target: root.training.board
        property: "pace"
        value: App.pace
    }
    Handler { command: Commands.flip; onTriggered: root.flipped = !root.flipped }
    Handler { command: Commands.hint; onTriggered: root.training.reveal() }
    Handler { command: Commands.analyse; onTriggered: root.navigator.openStudy(root.training.snapshot(), Study.Analysis, -1) }
    Announcement {
        text: Words.join([root.training.remark, root.done ? root.training.tally : ""])
    }

    BodyColumn {
        GameBoard {
            id: board

            game: root.training
            commentary: root.words
            hintCell: root.training.hintCell
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: 0.42 * root.height
        }
        Sentences {
            main: root.training.remark
            mainColor: [Theme.text, Theme.good, Theme.warning][root.training.verdict]
            aside: root.training.stage === Training.Asking ? Words.join([root.words.promptIsWarning || root.words.promptIsOfMove ? "" : root.words.narration, root.words.prompt]) : ""
            Layout.fillWidth: true
        }
        ActionRow {
            id: tools

            room: root.width - 2 * Theme.margin
            Layout.fillHeight: false

            Paragraph {
                objectName: "tally"
                text: root.training.tally
                font.bold: true
            }
            AppButton {
                visible: !root.done
                text: qsTr("Show the move")
                iconName: "bulb"
                collapsed: tools.crowded
                available: root.training.stage === Training.Asking && root.training.hintCell < 0
                onClicked: root.training.reveal()
            }
            AppButton {
                id: again

                text: root.againText
                iconName: root.againIcon
                highlighted: root.done
                flat: !root.done
                collapsed: tools.crowded
                onClicked: {
                    board.forceActiveFocus();
                    root.againRequested();
                }
            }
        }
    }
}
