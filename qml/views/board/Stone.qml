import QtQuick
import Sowstone

// Glides to wherever the model puts it. It moves in board units, so resizing the window animates nothing.
Image {
    id: root

    required property string picture
    required property bool shown
    required property point spot
    required property int slot
    required property bool held
    required property StoneModel stones
    required property real unit

    property real across: spot.x
    property real down: spot.y
    readonly property bool flying: across !== spot.x || down !== spot.y

    x: across * unit - width / 2
    y: down * unit - height / 2
    z: slot + (held ? 600 : flying ? 300 : 0)
    // The picture has room for a shadow around the stone.
    width: Math.round(2.8 * stones.stoneRadius * unit)
    height: width
    sourceSize { width: root.width; height: root.width }
    source: width > 0 && picture !== "" ? `../../images/stones/${picture}` : ""
    visible: shown

    Behavior on across {
        enabled: root.stones.flightMs > 0
        NumberAnimation { duration: root.stones.flightMs; easing.type: Easing.OutSine }
    }
    Behavior on down {
        enabled: root.stones.flightMs > 0
        NumberAnimation { duration: root.stones.flightMs; easing.type: Easing.InOutSine }
    }
}
