import QtQuick
import QtQuick.Layouts
import Sowstone

// What can be done with the games that are ticked.
ActionRow {
    id: root

    required property GameSelection selection
    required property CollectionList collections
    // The one whose games are shown, if any.
    required property string collection
    readonly property bool ready: selection.count > 0 && !selection.busy
    // Whether it is asking for a collection's name.
    readonly property bool naming: collect.naming.visible

    Layout.fillHeight: false

    Paragraph {
        //: How many games are ticked
        text: qsTr("Selected: %L1").arg(root.selection.count)
    }
    AppButton {
        text: qsTr("Select all")
        iconName: "list"
        flat: true
        collapsed: root.crowded
        onClicked: root.selection.selectAll()
    }
    AppButton {
        text: qsTr("Select the last import")
        iconName: "folder"
        flat: true
        collapsed: root.crowded
        onClicked: root.selection.selectLastImport()
    }
    CollectButton {
        id: collect

        collections: root.collections
        selection: root.selection
        current: root.collection
        collapsed: root.crowded
        available: root.ready
    }
    AppButton {
        text: qsTr("Export")
        iconName: "export"
        collapsed: root.crowded
        available: root.ready
        onClicked: if (available) prompt.askToSave(qsTr("Games") + ".ogn", qsTr("Game records (*.ogn *.pgn *.txt)"))

        FilePrompt {
            id: prompt

            title: qsTr("Export")
            onChosen: file => root.selection.exportTo(file)
        }
    }
    AppButton {
        text: qsTr("Delete")
        iconName: "trash"
        collapsed: root.crowded
        available: root.ready
        onClicked: if (available) root.selection.remove()
    }
}
