import QtQuick
import Sowstone

// The stones being sown travel on this, between the rows.
Rectangle {
    id: root

    required property StoneModel stones
    required property real unit
    // North's, while both players sow at once.
    property bool other: false
    readonly property point spot: other ? stones.otherHandSpot : stones.handSpot

    property real across: spot.x
    property real down: spot.y

    visible: (other ? stones.heldByOther : stones.held) > 0 && stones.flightMs > 0
    x: across * unit - width / 2
    y: down * unit - height / 2
    width: 0.66 * unit
    height: width
    radius: width / 2
    color: Qt.alpha(Theme.badge, 0.62)
    border.color: other ? Theme.northMark : Theme.southMark
    border.width: Math.max(1, 0.016 * unit)

    Behavior on across {
        enabled: root.visible && root.stones.flightMs > 0
        NumberAnimation { duration: root.stones.flightMs; easing.type: Easing.OutSine }
    }
    Behavior on down {
        enabled: root.visible && root.stones.flightMs > 0
        NumberAnimation { duration: root.stones.flightMs; easing.type: Easing.InOutSine }
    }
}
