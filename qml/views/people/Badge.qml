import QtQuick
import QtQuick.Layouts
import Sowstone

// A medal with its name, and a line beneath that.
RowLayout {
    id: root

    required property badgeEntry entry
    property string note: entry.note

    spacing: Theme.smallGap
    Layout.fillHeight: false
    Accessible.role: Accessible.StaticText
    Accessible.name: entry.name + ". " + note

    Picture {
        name: "badges/" + root.entry.picture
        size: Theme.space(60)
        opacity: root.entry.earned ? 1 : 0.35
    }
    TitledNote {
        title: root.entry.name
        titleColor: root.entry.earned ? Theme.gain : Theme.mutedText
        note: root.note
    }
}
