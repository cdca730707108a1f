import QtQuick
import QtQuick.Layouts
import Sowstone

// One of the things to do from Home. `highlighted` makes it the main one.
Pressable {
    id: root

    property string iconName
    property string detail
    property color tint: Theme.accent

    horizontalPadding: Theme.space(18)
    verticalPadding: Theme.space(highlighted ? 18 : 10)
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumHeight: implicitHeight
    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Theme.gap

        Icon {
            name: root.iconName
            color: root.highlighted ? Theme.textOnAccent : root.tint
            Layout.preferredWidth: Theme.px(30)
            Layout.preferredHeight: Theme.px(30)
        }
        TitledNote {
            title: root.text
            titleColor: root.highlighted ? Theme.textOnAccent : Theme.text
            titleSize: root.highlighted ? Theme.px(23) : Theme.largeFont
            note: root.detail
            noteColor: root.highlighted ? Theme.textOnAccent : Theme.mutedText
        }
    }
    background: Panel {
        color: root.highlighted ? (root.hovered ? Theme.accentHovered : Theme.accent) : root.hovered ? Theme.raised : Theme.panel
        radius: Theme.space(18)

        FocusRing { holder: root }
    }
}
