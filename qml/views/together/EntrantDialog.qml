import QtQuick
import QtQuick.Layouts
import Sowstone

// A player's name, rating and group. Its owner answers `applied` with `settle`. Children go beneath the fields.
AppDialog {
    id: root

    property alias name: nameField.text
    property alias rating: ratingField.text
    property alias group: groupField.text
    property string problem
    default property alias extras: extraColumn.data

    function edit(entrant: entrantEntry): void {
        show(entrant.name, entrant.rating, entrant.group);
        nameField.enabled = !entrant.computer;
    }

    function show(name: string, rating: string, group: string): void {
        nameField.enabled = true;
        root.name = name;
        root.rating = rating;
        root.group = group;
        problem = "";
        opened ? nameField.typeOver() : open();
    }

    // Closes it, unless there is a `refusal` to show.
    function settle(refusal: string): void {
        problem = refusal;
        if (refusal === "") {
            close();
        }
    }

    applies: true
    firstField: nameField.enabled ? nameField : ratingField

    fields: [
        LabelledField {
            id: nameField

            label: qsTr("Name")
            onAccepted: root.submit()
        },
        RowLayout {
            spacing: Theme.smallGap

            LabelledField {
                id: ratingField

                label: qsTr("Rating")
                onAccepted: root.submit()
            }
            LabelledField {
                id: groupField

                label: qsTr("School or team")
                Layout.preferredWidth: 2
                onAccepted: root.submit()
            }
        },
        Problem {
            text: root.problem
        },
        ColumnLayout {
            id: extraColumn

            spacing: Theme.smallGap
        }
    ]
}
