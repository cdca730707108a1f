import QtQuick
import QtQuick.Layouts
import Sowstone

// A mistake of one player, and how often they made it.
ListRow {
    id: root

    required property momentEntry entry

    text: entry.title
    verticalPadding: Theme.px(4)
    Accessible.description: entry.detail

    contentItem: RowLayout {
        spacing: Theme.smallGap

        Paragraph {
            text: root.text
            Accessible.ignored: true
        }
        AppText {
            text: root.entry.detail
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            Accessible.ignored: true
        }
    }
}
