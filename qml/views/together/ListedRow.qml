import QtQuick
import Sowstone

// A name, and a line about it.
ListRow {
    id: root

    required property listedEntry entry

    text: entry.title
    Accessible.description: entry.detail

    contentItem: TitledNote {
        title: root.text
        titleSize: Theme.bodyFont
        note: root.entry.detail
    }
}
