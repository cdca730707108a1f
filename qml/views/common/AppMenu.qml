import QtQuick
import QtQuick.Templates as T
import Sowstone

// A menu of `AppMenuItem`s, which opens under its parent.
T.Menu {
    id: root

    readonly property real widestItem: {
        let widest = 0;
        for (let index = 0; index < count; ++index) {
            widest = Math.max(widest, itemAt(index)?.implicitWidth ?? 0);
        }
        return widest;
    }

    // Tab goes round the items. Qt 6.8 would let it leave at either end, with the menu still open.
    function step(by: int): void {
        let index = currentIndex < 0 && by < 0 ? 0 : currentIndex;
        for (let tried = 0; tried < count; ++tried) {
            index = (index + by + count) % count;
            if (itemAt(index).enabled) {
                currentIndex = index;
                itemAt(index).forceActiveFocus(Qt.TabFocusReason);
                return;
            }
        }
    }

    x: App.rightToLeft && parent ? parent.width - width : 0
    y: parent ? parent.height + Theme.space(4) : 0
    implicitWidth: Math.min(Math.max(Theme.px(240), widestItem + leftPadding + rightPadding), Theme.windowWidth - 2 * margins)
    implicitHeight: Math.min(list.contentHeight + topPadding + bottomPadding, Theme.windowHeight - Theme.controlHeight - 2 * Theme.gap)
    padding: Theme.space(6)
    margins: Theme.smallGap

    // Not a binding: the list moves the focus, and that can set the menu's index once more.
    onCurrentIndexChanged: list.currentIndex = currentIndex

    contentItem: ListView {
        id: list

        model: root.contentModel
        currentIndex: -1
        // All of them, since one that is dropped cannot take the focus. With Qt 6.8, using the count is a binding loop.
        cacheBuffer: Theme.px(10000)
        highlightMoveDuration: 0
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        LayoutMirroring.enabled: App.rightToLeft
        LayoutMirroring.childrenInherit: true
        Accessible.role: Accessible.PopupMenu
        Accessible.name: qsTr("Menu")

        T.ScrollBar.vertical: AppScrollBar {}
    }
    background: Panel {
        border.color: Theme.line
    }
}
