import QtQuick
import Sowstone

// A row of a `RowList`, with any `contentItem`. Its `text` is what a screen reader says.
Pressable {
    id: root

    required property int index
    readonly property ListView list: ListView.view as ListView

    width: (list?.width ?? 0) - Theme.px(12) // room for the scroll bar
    horizontalPadding: Theme.gap
    verticalPadding: Theme.smallGap
    activeFocusOnTab: activeFocus || index === Math.max(0, list?.currentIndex ?? 0)

    Accessible.role: Accessible.ListItem
    onActiveFocusChanged: {
        if (activeFocus && list) {
            list.currentIndex = index;
        }
    }

    background: Panel {
        radius: Theme.px(10)
        color: root.down ? Theme.sunken : root.hovered ? Theme.raised : Theme.panel
        border.color: root.activeFocus ? Theme.landing : color
        border.width: Theme.px(2)
    }
}
