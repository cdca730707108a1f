import QtQuick
import Sowstone

// One of several choices, with any `contentItem`. Its owner sets `chosen` and answers `clicked`.
Pressable {
    id: root

    padding: Theme.space(12)
    checkable: true
    Accessible.role: Accessible.RadioButton

    background: Panel {
        id: surface

        color: root.chosen || root.hovered ? Theme.raised : Theme.panel
        border.color: root.chosen ? Theme.accent : Theme.edge
        border.width: root.chosen ? Theme.space(3) : Theme.outline

        Lip { face: surface }
        FocusRing { holder: root }
    }
}
