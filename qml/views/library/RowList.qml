import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sowstone

// A list of `ListRow`s. It is one stop for Tab; arrows, Page Up and Down, Home and End move within it.
ListView {
    property string label

    function step(rows: int): void {
        if (count > 0) {
            currentIndex = Math.max(0, Math.min(count - 1, currentIndex + rows));
        }
    }

    currentIndex: -1
    spacing: Theme.px(4)
    clip: true
    cacheBuffer: 0 // Qt warns if the list shrinks while it makes an item in the background
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    Layout.fillWidth: true
    Layout.fillHeight: true

    // If more rows are fetched before the first layout, Qt 6.8 puts those at the top, and the first ones above it.
    onOriginYChanged: if (contentY === 0 && originY < 0) positionViewAtBeginning()

    Accessible.role: Accessible.List
    Accessible.name: label
    Keys.onPressed: event => {
        const page = Math.max(1, Math.floor(visibleArea.heightRatio * count) - 1);
        const steps = { [Qt.Key_PageUp]: -page, [Qt.Key_PageDown]: page, [Qt.Key_Home]: -count, [Qt.Key_End]: count };
        event.accepted = event.key in steps;
        if (event.accepted) {
            step(steps[event.key]);
        }
    }

    T.ScrollBar.vertical: AppScrollBar {}
}
