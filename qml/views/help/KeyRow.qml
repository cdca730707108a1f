pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Keys, each drawn as its cap, and what they do.
RowLayout {
    id: root

    property var keys: []
    property string does

    spacing: Theme.gap

    Accessible.role: Accessible.StaticText
    Accessible.name: keys.join(", ") + ": " + does

    Flow {
        spacing: Theme.space(5)
        Layout.preferredWidth: Theme.px(Theme.room < 700 ? 130 : 190)

        Repeater {
            model: root.keys

            Chip {
                required property string modelData

                height: Theme.px(26)
                radius: Theme.px(6)
                fontSize: Theme.smallFont
                text: modelData
                color: Theme.raised
                ink: Theme.text
                border.color: Theme.line
            }
        }
    }
    Paragraph {
        text: root.does
        font.pixelSize: Theme.px(15)
        Accessible.ignored: true
    }
}
