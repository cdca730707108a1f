import QtQuick
import QtQuick.Layouts
import Sowstone

// A kind of computer player, and a note on it.
ChoiceCard {
    id: root

    property string note

    focus: chosen
    padding: Theme.gap
    Layout.fillWidth: true
    Accessible.description: note

    contentItem: TitledNote {
        title: root.text
        note: root.note
    }
}
