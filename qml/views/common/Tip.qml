import QtQuick
import Sowstone

// Names the item that it fills, after a moment. It is no popup, since one of those takes clicks even when disabled.
Item {
    id: root

    property string text

    function show(): void {
        const margin = Theme.smallGap;
        const place = mapToItem(bubble.parent, 0, 0, width, height);
        bubble.x = Math.round(Math.max(margin, Math.min(place.x + (place.width - bubble.width) / 2, Theme.windowWidth - margin - bubble.width)));
        bubble.y = Math.round(place.y < bubble.height + 2 * margin ? place.bottom + margin : place.y - bubble.height - margin);
        bubble.visible = true;
    }

    Timer {
        running: root.visible
        interval: 500
        onTriggered: root.show()
    }

    onVisibleChanged: bubble.visible = false

    Panel {
        id: bubble

        objectName: "tip"
        parent: root.Window.contentItem
        z: 2000000 // over menus and dialogs
        visible: false
        enabled: false
        width: Math.min(label.implicitWidth + 2 * Theme.smallGap, Theme.windowWidth - 2 * Theme.smallGap)
        height: label.implicitHeight + 2 * Theme.smallGap
        radius: Theme.px(6)
        border.color: Theme.line
        onWidthChanged: if (visible) root.show()
        onHeightChanged: if (visible) root.show()

        AppText {
            id: label

            anchors { fill: parent; margins: Theme.smallGap }
            text: root.text
            font.pixelSize: Theme.smallFont
            Accessible.ignored: true
        }
    }
}
