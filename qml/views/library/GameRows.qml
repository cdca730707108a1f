import QtQuick
import Sowstone

// A list of games, which comes back at its `place` after one has been chosen.
RowList {
    id: root

    required property GameRowsModel rows
    required property ListPlace place

    function keepPlace(chosenRow: int): void {
        place.topRow = Math.max(0, indexAt(0, contentY), indexAt(0, contentY + spacing));
        place.offset = contentY - (itemAtIndex(place.topRow)?.y ?? contentY);
        place.currentRow = chosenRow;
    }

    function returnToPlace(): void {
        const pastLastInSight = 50;
        rows.fetchUpTo(place.currentRow + pastLastInSight);
        forceLayout();
        currentIndex = Math.min(place.currentRow, count - 1);
        positionViewAtIndex(Math.min(place.topRow, count - 1), ListView.Beginning);
        contentY = (itemAtIndex(place.topRow)?.y ?? contentY) + place.offset;
        returnToBounds();
        place.forget();
    }

    model: rows
    Component.onCompleted: if (place.topRow >= 0) settled.start()

    // Once the view has its size.
    Timer {
        id: settled

        interval: 0
        onTriggered: root.returnToPlace()
    }
}
