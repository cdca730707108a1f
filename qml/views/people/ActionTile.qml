import QtQuick
import QtQuick.Layouts
import Sowstone

// A large button for a thing to do, with a line on it. `highlighted` makes it the main one.
Pressable {
    id: root

    property string iconName
    // As for `Avatar`. It takes the place of the icon, once `showsFace`.
    property string character
    property bool showsFace: true
    property string detail

    horizontalPadding: Theme.space(18)
    verticalPadding: Theme.space(highlighted ? 18 : 10)
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumHeight: implicitHeight
    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Theme.gap

        Item {
            visible: root.character !== ""
            Layout.preferredWidth: Theme.space(72)
            Layout.preferredHeight: Theme.space(72)

            Picture {
                name: root.character !== "" && root.showsFace ? "opponents/" + root.character : ""
                size: Theme.space(72)
            }
        }
        Icon {
            visible: root.character === ""
            name: root.iconName
            color: root.highlighted ? Theme.textOnAccent : Theme.accent
            Layout.preferredWidth: Theme.px(30)
            Layout.preferredHeight: Theme.px(30)
        }
        TitledNote {
            title: root.text
            titleColor: root.highlighted ? Theme.textOnAccent : Theme.text
            titleSize: root.highlighted ? Theme.px(26) : Theme.px(21)
            note: root.detail
            noteColor: root.highlighted ? Theme.textOnAccent : Theme.mutedText
        }
    }
    background: Panel {
        id: surface

        color: root.highlighted ? (root.hovered ? Theme.accentHovered : Theme.accent) : root.hovered ? Theme.raised : Theme.panel
        radius: Theme.space(18)
        border.color: root.highlighted ? "transparent" : Theme.edge

        Lip { face: surface }
        FocusRing { holder: root }
    }
}
