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
    // The column takes the whole height, and scrolls only when its items' least heights need more.
    property bool fills: false
    property int sideMargin: Theme.space(12)
    property int inset: Theme.space(4) // room for focus rings
    readonly property Item focused: Window.activeFocusItem

    function scrollBy(distance: real): void {
        contentY = Math.max(0, Math.min(contentY + distance, contentHeight - height));
    }

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    function reveal(item: Item): void {
        const top = item.mapToItem(root, 0, 0).y;
        scrollBy(Math.min(top - inset, Math.max(0, top + item.height + inset - height)));
    }

    onFocusedChanged: if (Keyboard.navigating && holds(focused)) reveal(focused)

    implicitHeight: column.implicitHeight + 2 * inset
    contentWidth: width
    contentHeight: column.height + 2 * inset
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height
    clip: interactive

    Keys.onPressed: event => {
        const distances = { [Qt.Key_Up]: -Theme.px(60), [Qt.Key_Down]: Theme.px(60), [Qt.Key_PageUp]: -0.9 * height, [Qt.Key_PageDown]: 0.9 * height };
        // A view that fills its page has its own use for these keys.
        event.accepted = interactive && (!fills || activeFocus) && event.key in distances;
        if (event.accepted) {
            scrollBy(distances[event.key]);
        }
    }

    T.ScrollBar.vertical: AppScrollBar {}

    // The edge that the rest scrolls under. Without it, a line that is cut through looks like a fault.
    Rectangle {
        parent: root
        y: root.height - height
        width: root.width
        height: Theme.space(2)
        visible: root.interactive && !root.atYEnd
        color: Theme.line
    }
    FocusRing {
        parent: root
        holder: root
        outset: 0
    }
    ColumnLayout {
        id: column

        x: Math.round((root.width - width) / 2)
        y: root.inset
        width: Math.min(root.maximumWidth, root.width - 2 * root.sideMargin)
        height: root.fills ? Math.max(root.height - 2 * root.inset, Layout.minimumHeight) : implicitHeight
        spacing: Theme.gap
        // Asked in the middle of a layout, Qt 6.8 gives too small a least height, and does not tell of the right one.
        // The linter of Qt 6.4 does not know callLater for a function.
        onHeightChanged: if (root.fills) Qt.callLater(Layout.minimumHeightChanged) // qmllint disable
    }
}
