import QtQuick
import Sowstone

// A list of games, which comes back at its `place` after one has been chosen.
RowList {
    id: root

    required property GameRowsModel rows
    required property ListPlace place
    property bool returning: false

    function keepPlace(chosenRow: int): void {
        place.topRow = Math.max(0, indexAt(0, contentY), indexAt(0, contentY + spacing));
        place.offset = contentY - (itemAtIndex(place.topRow)?.y ?? contentY);
        place.currentRow = chosenRow;
    }

    function returnToPlace(): void {
        returning = false;
        forceLayout();
        currentIndex = Math.min(place.currentRow, count - 1);
        positionViewAtIndex(Math.min(place.topRow, count - 1), ListView.Beginning);
        contentY = (itemAtIndex(place.topRow)?.y ?? contentY) + place.offset;
        returnToBounds();
        place.forget();
    }

    model: rows
    Component.onCompleted: {
        const pastLastInSight = 50;
        returning = place.topRow >= 0;
        rows.fetchUpTo(returning ? place.currentRow + pastLastInSight : 0);
    }

    // Once the view has its size and its rows.
    Timer {
        interval: 0
        running: root.returning && root.rows.settled
        onTriggered: root.returnToPlace()
    }
}
