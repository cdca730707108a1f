import QtQuick
import QtQuick.Layouts
import Sowstone

// A name, and a line about it.
ListRow {
    id: root

    required property listedEntry entry

    text: entry.title
    Accessible.description: entry.detail

    contentItem: ColumnLayout {
        spacing: Theme.px(2)

        AppText {
            text: root.text
            font.bold: true
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        AppText {
            text: root.entry.detail
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Accessible.ignored: true
        }
    }
}
