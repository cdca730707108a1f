import QtQuick
import QtQuick.Layouts
import Sowstone

// A row or a grid of buttons in a column. Qt 6.4 gives a layout and all those within it three passes to settle, and then
// reports a polish loop. Labels that wrap and unwrap in a resize use them all, so this grid has three of its own.
Item {
    property alias columns: grid.columns
    default property alias cells: grid.data

    implicitHeight: grid.implicitHeight
    Layout.fillWidth: true

    GridLayout {
        id: grid

        width: parent.width
        columnSpacing: Theme.smallGap
        rowSpacing: Theme.smallGap
    }
}
