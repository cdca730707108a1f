import QtQuick
import Sowstone

// A list that keeps its place, and the keyboard, when it gains or loses a row.
RowList {
    id: root

    property real keptOffset: 0
    property int keptIndex: -1

    Connections {
        target: root.model as TypedList

        function onModelAboutToBeReset(): void {
            root.keptOffset = root.contentY - root.originY;
            root.keptIndex = root.currentIndex;
        }
        function onCountChanged(): void {
            root.forceLayout();
            root.currentIndex = Math.min(root.keptIndex, root.count - 1);
            root.contentY = root.originY + Math.max(0, Math.min(root.keptOffset, root.contentHeight - root.height));
        }
    }
}
