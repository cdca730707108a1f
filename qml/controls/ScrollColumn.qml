import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sowstone

// A centred column that scrolls when it must, and keeps the focused control in sight.
Flickable {
    id: root

    default property alias items: column.data
    property alias spacing: column.spacing
    property real maximumWidth: Infinity
    readonly property int inset: Theme.px(4) // room for focus rings
    readonly property Item focused: Window.activeFocusItem

    function scrollBy(distance: real): void {
        contentY = Math.max(0, Math.min(contentY + distance, contentHeight - height));
    }

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    function reveal(item: Item): void {
        const top = item.mapToItem(root, 0, 0).y;
        scrollBy(Math.min(0, top - inset) + Math.max(0, top + item.height + inset - height));
    }

    onFocusedChanged: if (holds(focused)) reveal(focused)

    implicitHeight: contentHeight
    contentWidth: width
    contentHeight: column.implicitHeight + 2 * inset
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height
    clip: true

    Keys.onUpPressed: scrollBy(-Theme.px(60))
    Keys.onDownPressed: scrollBy(Theme.px(60))
    Keys.onPressed: event => {
        if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown) {
            scrollBy((event.key === Qt.Key_PageUp ? -0.9 : 0.9) * height);
            event.accepted = true;
        }
    }

    T.ScrollBar.vertical: AppScrollBar {}

    ColumnLayout {
        id: column

        x: Math.round((root.width - width) / 2)
        y: root.inset
        width: Math.min(root.maximumWidth, root.width - 2 * Theme.px(12))
        spacing: Theme.gap
    }
}
