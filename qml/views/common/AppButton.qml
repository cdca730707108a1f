pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// `highlighted` makes it the main action and `flat` a quiet one. Without its label, its text is a tool tip.
Pressable {
    id: root

    property string iconName
    property bool iconOnly: false
    property bool iconAfter: false
    // Its action loses something, and it is red where it would be highlighted.
    property bool dangerous: false
    // Like `iconOnly`, for want of room. `fullWidth` is what it would need otherwise.
    property bool collapsed: false
    // It has been pressed since the pointer came, and its tip would only cover what it opens.
    property bool used: false
    readonly property bool labelled: !iconOnly && !collapsed
    readonly property int iconSize: Theme.px(20)
    property int sidePadding: Theme.space(flat ? 12 : 18)
    readonly property int labelWidth: Math.ceil(unwrapped.implicitWidth)
    readonly property real fullWidth: iconOnly ? Theme.controlHeight
        : labelWidth + 2 * sidePadding + (iconName === "" ? 0 : iconSize + Theme.smallGap)
    readonly property bool lit: highlighted && !dimmed
    readonly property color ink: lit ? Theme.textOnAccent
                               : checked ? Theme.accent
                               : flat && !hovered ? Theme.mutedText : Theme.text

    onPressed: used = true
    onHoveredChanged: used = used && hovered
    implicitWidth: labelled ? fullWidth : Theme.controlHeight
    horizontalPadding: labelled ? sidePadding : 0
    opacity: 1 // only its label fades, or the cloth would show through it
    font.pixelSize: Theme.bodyFont
    font.bold: highlighted

    contentItem: Item {
        opacity: root.dimmed ? 0.4 : 1
        implicitHeight: label.lineCount > 1 && root.labelled ? label.implicitHeight + Theme.smallGap : 0

        Text {
            id: unwrapped

            visible: false
            text: root.iconOnly ? "" : root.text
            textFormat: Text.PlainText
            font: root.font
        }
        Row {
            anchors.centerIn: parent
            spacing: Theme.smallGap
            layoutDirection: root.iconAfter ? Qt.RightToLeft : Qt.LeftToRight

            Icon {
                id: icon

                anchors.verticalCenter: parent.verticalCenter
                visible: root.iconName !== ""
                width: root.iconSize
                height: width
                name: root.iconName
                color: root.ink
                transform: Scale {
                    origin.x: icon.width / 2
                    xScale: root.mirrored && /^(back|next|undo|redo|list)$/.test(root.iconName) ? -1 : 1
                }
            }
            AppText {
                id: label

                anchors.verticalCenter: parent.verticalCenter
                visible: root.labelled
                width: root.labelWidth + (root.labelled ? Math.min(0, root.width - root.fullWidth) : 0)
                text: root.text
                font: root.font
                color: root.ink
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }

    background: Rectangle {
        id: surface

        implicitHeight: Theme.controlHeight
        radius: Math.min(height, Theme.px(54)) / 2
        color: root.dimmed ? (root.flat && !root.checked ? "transparent" : Theme.panel)
             : root.highlighted && root.dangerous ? Theme.warning
             : root.highlighted ? (root.hovered && !root.down ? Theme.accentHovered : Theme.accent)
             : root.down ? Theme.sunken
             : root.hovered ? Theme.hovered
             : root.flat && !root.checked ? "transparent" : Theme.raised
        border.color: Theme.edge
        border.width: root.lit || root.flat && !root.checked ? 0 : Theme.outline

        Lip {
            face: surface
            raised: !root.down && !root.dimmed && (!root.flat || root.checked)
        }
        FocusRing { holder: root }
    }

    // Made on demand by a Repeater, since Qt 6.4's Loader cannot make a bound component.
    Repeater {
        model: !root.labelled && (root.hovered && !root.used || root.activeFocus && Keyboard.navigating) ? 1 : 0

        Tip {
            width: root.width
            height: root.height
            text: root.text
        }
    }
}
