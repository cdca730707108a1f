import QtQuick
import QtQuick.Templates as T
import Sowstone

// A menu of `AppMenuItem`s, which opens under its parent.
T.Menu {
    id: root

    y: parent ? parent.height + Theme.px(4) : 0
    implicitWidth: Theme.px(330)
    implicitHeight: Math.min(list.contentHeight + topPadding + bottomPadding, Theme.px(520))
    padding: Theme.px(6)
    margins: Theme.smallGap

    contentItem: ListView {
        id: list

        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollBar.vertical: AppScrollBar {}
    }
    background: Panel {
        border.color: Theme.line
    }
}
