pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Who played, where and when, and any other tag of the record.
AppDialog {
    id: root

    required property StudyEditor editor

    function ask(): void {
        editor.listTags();
        message = newName.text = newValue.text = "";
        open();
    }

    title: qsTr("About this game")
    acceptText: qsTr("Save")
    applies: true
    onApplied: {
        const names = [newName.text];
        const values = [newValue.text];
        for (let index = 0; index < fields.count; ++index) {
            const field = fields.itemAt(index) as LabelledField;
            names.push(field.objectName);
            values.push(field.text);
        }
        message = editor.setTags(names, values);
        if (message === "") {
            close();
        }
    }

    GridLayout {
        columns: 2
        columnSpacing: Theme.smallGap

        Repeater {
            id: fields

            model: root.editor.tags

            LabelledField {
                required property tagEntry entry

                objectName: entry.name
                label: entry.title
                text: entry.value
                onAccepted: root.submit()
            }
        }
    }
    RowLayout {
        spacing: Theme.smallGap

        LabelledField {
            id: newName

            //: The name of a further fact about a game
            label: qsTr("Another tag")
        }
        LabelledField {
            id: newValue

            //: Of a tag
            label: qsTr("Its text")
            onAccepted: root.submit()
        }
    }
}
