import QtQuick
import QtQuick.Templates as T
import Sowstone

// A row of `MoveChip`s that keeps the one at `shownIndex` in sight.
ListView {
    id: root

    property int shownIndex: -1

    function follow(): void {
        forceLayout();
        positionViewAtIndex(Math.max(0, shownIndex), ListView.Contain);
    }

    implicitHeight: Theme.px(58)
    orientation: ListView.Horizontal
    spacing: Theme.px(3)
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    cacheBuffer: 0 // Qt warns if the list shrinks while it makes an item in the background

    T.ScrollBar.horizontal: AppScrollBar {}
    onShownIndexChanged: soon.restart()
    onWidthChanged: soon.restart()
    onVisibleChanged: soon.restart()

    // The model may not have the new move yet.
    Timer {
        id: soon

        interval: 0
        onTriggered: root.follow()
    }

    AppText {
        anchors.fill: parent
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        visible: root.count === 0
        text: qsTr("No moves yet.")
        color: Theme.mutedText
    }
}
