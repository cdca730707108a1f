import QtQuick
import QtQuick.Layouts
import Sowstone

// The buttons that step through a study and edit it.
RowLayout {
    id: root

    required property Study study
    required property StudyEditor editor
    required property bool edits
    required property bool draws
    // Whether `Play from here` has room for its label.
    required property bool roomy

    signal drawingToggled
    signal playRequested

    spacing: 0
    Layout.fillHeight: false

    component MarkItem: AppMenuItem {
        required property StudyEditor editor

        onTriggered: editor.toggleMark(keys)
    }

    StudySteps {
        study: root.study
        reachesEnds: Theme.room >= 600
    }
    Item {
        Layout.fillWidth: true
        Layout.minimumWidth: Theme.smallGap

        TagsDialog {
            id: tags

            editor: root.editor
        }
    }
    MenuButton {
        visible: root.edits
        //: A sign such as ! or ?
        text: qsTr("Mark this move")
        iconName: "mark"
        iconOnly: true
        flat: true
        enabled: root.study.game.ply > 0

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
    IconButton {
        visible: root.edits
        text: qsTr("Draw arrows and marks")
        iconName: "arrow"
        checkable: true
        chosen: root.draws
        onClicked: root.drawingToggled()
    }
    MenuButton {
        visible: root.edits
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
        AppMenuItem { command: Commands.erase }
        AppMenuItem {
            text: root.editor.pictured ? qsTr("Print no diagram here") : qsTr("Print a diagram here")
            onTriggered: root.editor.togglePictured()
        }
        AppMenuItem {
            text: qsTr("About this game")
            opensGroup: true
            onTriggered: tags.ask()
        }
    }
    IconButton {
        visible: root.edits
        text: qsTr("Undo")
        iconName: "undo"
        available: root.study.canUndo
        onClicked: root.study.undo()
    }
    IconButton {
        visible: root.edits
        text: qsTr("Redo")
        iconName: "redo"
        available: root.study.canRedo
        onClicked: root.study.redo()
    }
    AppButton {
        text: root.study.ending !== "" ? qsTr("Play on") : qsTr("Play from here")
        iconName: "play"
        collapsed: !root.roomy
        available: !root.study.game.over
        Layout.leftMargin: Theme.smallGap
        onClicked: if (available) root.playRequested()
    }
}
