import QtQuick
import Sowstone

// One step of a previewed sowing.
Sign {
    required property arrowEntry entry
    required property real unit

    objectName: "pathArrow"
    x: Math.round(entry.spot.x * unit - width / 2)
    y: Math.round(entry.spot.y * unit - height / 2)
    width: Math.round(Math.max(0.19 * unit, Theme.space(13)))
    rotation: entry.angle
    antialiasing: true
    name: "next"
    color: Theme.landingMark
}
