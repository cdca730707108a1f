import QtQuick
import Sowstone

// One of several choices, with any `contentItem`. Its owner sets `chosen` and answers `clicked`.
Pressable {
    id: root

    property bool chosen: false

    padding: Theme.px(12)

    Accessible.role: Accessible.RadioButton
    Accessible.checked: chosen

    background: Panel {
        id: face

        color: root.chosen || root.hovered ? Theme.raised : Theme.panel
        border.color: root.chosen ? Theme.accent : color
        border.width: Theme.px(2)

        FocusRing {
            around: face
            visible: root.visualFocus
        }
    }
}
