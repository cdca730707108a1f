import QtQuick
import QtQuick.Layouts
import Sowstone

// The game with its notes, to step through and to annotate. Another move on the board makes a variation.
TreePanel {
    id: root

    required property StudyEditor editor

    signal playRequested

    board: board

    component MarkItem: AppMenuItem {
        required property StudyEditor editor

        onTriggered: editor.toggleMark(keys)
    }

    // A click on a move or a pit leaves the keyboard where it is, and the arrows should step again.
    Connections {
        target: root.game

        function onPositionChanged(): void {
            if (comment.activeFocus) {
                board.forceActiveFocus();
            }
        }
    }
    Announcement {
        text: root.typing ? "" : root.study.spoken
    }

    GameBoard {
        id: board

        game: root.game
        commentary: root.words
        arrowsStep: true
        focus: true
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 0.42 * root.height
        Layout.preferredHeight: 0.5 * root.height
        Layout.maximumHeight: Math.max(fullHeight, Layout.preferredHeight)
    }
    FittedText {
        objectName: "prompt"
        room: Theme.px(26)
        text: root.study.ending !== "" && !root.words.promptIsWarning && !root.words.promptIsOfMove ? root.study.ending : root.words.prompt
        color: root.words.promptIsWarning ? Theme.warning : Theme.text
        Layout.fillWidth: true
        Layout.minimumHeight: neededHeight
        Layout.maximumHeight: neededHeight
    }
    Notation {
        study: root.study
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: Theme.px(72)
        Layout.preferredHeight: 0.3 * root.height
    }
    GridLayout {
        columns: Theme.narrow ? 1 : 2
        columnSpacing: Theme.smallGap
        rowSpacing: Theme.space(4)
        Layout.fillHeight: false

        AppTextArea {
            id: comment

            value: root.editor.comment
            placeholderText: qsTr("Comment")
            Layout.fillWidth: true
            onEdited: text => root.editor.setComment(text)
            Keys.onEscapePressed: board.forceActiveFocus()
        }
        RowLayout {
            spacing: 0
            Layout.fillWidth: Theme.narrow
            Layout.alignment: Qt.AlignBottom

            StudySteps {
                study: root.study
                reachesEnds: Theme.room >= 600
            }
            Item {
                Layout.fillWidth: true
                Layout.minimumWidth: Theme.smallGap
            }
            MenuButton {
                //: A sign such as ! or ?
                text: qsTr("Mark this move")
                iconName: "mark"
                iconOnly: true
                flat: true
                enabled: root.game.ply > 0

                MarkItem { editor: root.editor; keys: "!!"; text: qsTr("Brilliant") }
                MarkItem { editor: root.editor; keys: "!"; text: qsTr("Good move") }
                MarkItem { editor: root.editor; keys: "!?"; text: qsTr("Interesting") }
                MarkItem { editor: root.editor; keys: "?!"; text: qsTr("Doubtful") }
                MarkItem { editor: root.editor; keys: "?"; text: qsTr("Mistake") }
                MarkItem { editor: root.editor; keys: "??"; text: qsTr("Blunder") }
                AppMenuItem {
                    text: qsTr("No mark")
                    offered: root.editor.mark !== ""
                    opensGroup: true
                    onTriggered: root.editor.toggleMark(root.editor.mark)
                }
            }
            MenuButton {
                text: qsTr("Edit the game")
                iconName: "pencil"
                iconOnly: true
                flat: true

                AppMenuItem { command: Commands.promote }
                AppMenuItem { command: Commands.cut }
                AppMenuItem {
                    text: qsTr("Delete the variation that is not legal")
                    offered: root.editor.hasUnread
                    onTriggered: root.editor.removeUnread()
                }
                AppMenuItem {
                    text: qsTr("About this game")
                    onTriggered: tags.ask()
                }
            }
            IconButton {
                text: qsTr("Undo")
                iconName: "undo"
                available: root.study.canUndo
                onClicked: root.study.undo()
            }
            IconButton {
                text: qsTr("Redo")
                iconName: "redo"
                available: root.study.canRedo
                onClicked: root.study.redo()
            }
            AppButton {
                text: root.study.ending !== "" ? qsTr("Play on") : qsTr("Play from here")
                iconName: "play"
                collapsed: Theme.room < 1150
                available: !root.game.over
                Layout.leftMargin: Theme.smallGap
                onClicked: if (available) root.playRequested()
            }
        }
    }

    Item {
        visible: false

        Handler { parent: root; command: Commands.comment; onTriggered: comment.takeFocusAtEnd() }
        Handler { parent: root; command: Commands.promote; enabled: root.editor.inVariation; onTriggered: root.editor.promote() }
        Handler { parent: root; command: Commands.cut; enabled: root.game.ply > 0; onTriggered: root.editor.remove() }

        TagsDialog {
            id: tags

            editor: root.editor
        }
    }
}
