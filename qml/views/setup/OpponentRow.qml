import QtQuick
import QtQuick.Layouts
import Sowstone

// A computer player that is not on the ladder, with a note on it. Children go at its end.
ChoiceCard {
    id: root

    property string character: "machine"
    property string note
    default property alias extras: row.data

    focus: chosen
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Accessible.description: note

    contentItem: RowLayout {
        id: row

        spacing: Theme.gap

        Avatar {
            visible: root.character !== ""
            character: root.character
            size: Theme.space(64)
        }
        TitledNote {
            title: root.text
            note: root.note
        }
    }
}
