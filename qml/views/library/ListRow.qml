import QtQuick
import Sowstone

// A row of a `RowList`, with any `contentItem`. Its `text` is what a screen reader says.
Pressable {
    id: root

    required property int index
    readonly property ListView list: ListView.view as ListView
    readonly property int gutter: Theme.space(12) // room for the scroll bar

    width: list?.width ?? 0
    leftInset: mirrored ? gutter : 0
    rightInset: mirrored ? 0 : gutter
    leftPadding: leftInset + Theme.gap
    rightPadding: rightInset + Theme.gap
    verticalPadding: Theme.smallGap
    activeFocusOnTab: activeFocus || index === Math.max(0, list?.currentIndex ?? 0)

    Accessible.role: Accessible.ListItem
    onActiveFocusChanged: {
        if (activeFocus && list) {
            list.currentIndex = index;
        }
    }

    background: Panel {
        radius: Theme.space(10)
        color: root.down ? Theme.sunken : root.hovered ? Theme.raised : Theme.panel

        FocusRing {
            holder: root
            outset: 0
        }
    }
}
