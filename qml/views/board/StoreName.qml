pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Whose store it is, by name or by face: on the edge away from its count, or within a long one.
Item {
    id: root

    property string player
    property string character
    property bool showsFace: false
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
    readonly property real clearance: showsFace ? 0.11 : 0.03
    readonly property point spot: {
        if (along) {
            return Qt.point(countSpot.x + (countSpot.x > middle.x ? -1 : 1) * (showsFace ? 0.52 : area.width - 2.2), middle.y);
        }
        if (tilt !== 0) {
            return Qt.point(low === (tilt < 0) ? area.x + area.width + clearance : area.x - clearance, middle.y);
        }
        return Qt.point(middle.x, countSpot.y > middle.y ? area.y - clearance : area.y + area.height + clearance);
    }

    visible: (kind === BoardModel.Store || kind === BoardModel.Hand) && player !== ""
    x: Math.round(spot.x * unit)
    y: Math.round(spot.y * unit)
    rotation: tilt

    Repeater {
        model: root.visible && !root.showsFace ? 1 : 0

        Chip {
            objectName: "ownerName"
            x: -width / 2
            y: -height / 2
            height: Math.max(0.2 * root.unit, Theme.space(17))
            maximumWidth: (root.along ? 1.5 : 1.15) * root.unit
            text: root.player
            color: root.south ? Theme.southMark : Theme.northMark
        }
    }
    Repeater {
        model: root.visible && root.showsFace && root.unit > 0 ? 1 : 0

        Avatar {
            x: -size / 2
            y: x
            size: 2 * Math.ceil(0.175 * root.unit)
            player: root.player
            character: root.character
        }
    }
}
