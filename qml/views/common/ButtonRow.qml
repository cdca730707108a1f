import QtQuick
import QtQuick.Layouts
import Sowstone

// Buttons side by side in the middle of a column, or one above another where `room` is too little for that.
GridLayout {
    id: root

    required property real room

    columns: Measure.fullWidthOf(root, columnSpacing) <= room ? -1 : 1
    columnSpacing: Theme.space(10)
    rowSpacing: Theme.space(10)
    Layout.fillWidth: columns === 1
    Layout.alignment: Qt.AlignHCenter
}
