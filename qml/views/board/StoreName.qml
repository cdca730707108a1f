import QtQuick
import Sowstone

// Whose store it is, in their colour: on the edge away from its count, or beside the count of a long one.
Chip {
    required property int kind
    required property rect area
    required property point countSpot
    required property bool south
    required property bool low
    required property real unit
    // As for `CellMarks`.
    required property int tilt
    readonly property point middle: Qt.point(area.x + area.width / 2, area.y + area.height / 2)
    readonly property bool along: area.width > 3 * area.height
    readonly property point spot: {
        if (along) {
            return Qt.point(countSpot.x + (countSpot.x > middle.x ? -1.2 : 1.2), middle.y);
        }
        if (tilt !== 0) {
            return Qt.point(low === (tilt < 0) ? area.x + area.width : area.x, middle.y);
        }
        return Qt.point(middle.x, countSpot.y > middle.y ? area.y - 0.03 : area.y + area.height + 0.03);
    }

    visible: (kind === BoardModel.Store || kind === BoardModel.Hand) && text !== ""
    x: spot.x * unit - width / 2
    y: spot.y * unit - height / 2
    rotation: tilt
    height: Math.max(0.2 * unit, Theme.space(17))
    maximumWidth: (along ? 1.5 : 1.15) * unit
    color: south ? Theme.southMark : Theme.northMark
}
