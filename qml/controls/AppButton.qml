pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// `highlighted` makes it the main action and `flat` a quiet one. With `iconOnly` its text is a tool tip.
Pressable {
    id: root

    property string iconName
    property bool iconOnly: false
    readonly property color ink: highlighted ? Theme.textOnAccent
                               : checked ? Theme.accent
                               : flat && !hovered ? Theme.mutedText : Theme.text

    horizontalPadding: iconOnly ? 0 : Theme.px(flat ? 12 : 18)
    font.pixelSize: Theme.bodyFont
    font.bold: highlighted

    contentItem: Item {
        implicitWidth: row.implicitWidth
        implicitHeight: row.implicitHeight

        RowLayout {
            id: row

            anchors.centerIn: parent
            width: Math.min(implicitWidth, parent.width)
            spacing: Theme.smallGap

            Icon {
                visible: root.iconName !== ""
                name: root.iconName
                color: root.ink
                Layout.preferredWidth: Theme.px(20)
                Layout.preferredHeight: Theme.px(20)
            }
            AppText {
                visible: !root.iconOnly
                text: root.text
                font: root.font
                color: root.ink
                Layout.fillWidth: true
                Accessible.ignored: true
            }
        }
    }

    background: Rectangle {
        id: face

        implicitWidth: Theme.controlHeight
        implicitHeight: Theme.controlHeight
        radius: height / 2
        color: root.highlighted ? (root.hovered && !root.down ? Theme.accentHovered : Theme.accent)
             : root.down ? Theme.sunken
             : root.hovered && root.enabled ? Theme.hovered
             : root.flat && !root.checked ? "transparent" : Theme.raised

        FocusRing {
            around: face
            visible: root.visualFocus
        }
    }

    // Made on demand by a Repeater, since Qt 6.4's Loader cannot make a bound component.
    Repeater {
        model: root.iconOnly && (root.hovered || root.visualFocus) ? 1 : 0

        Tip {
            width: root.width
            text: root.text
        }
    }
}
