import QtQuick
import Sowstone

// What the engine makes of a pit, on the board. The best has a star.
Chip {
    id: root

    required property pitValueEntry entry
    required property real unit
    // Whether the mover's side is at the bottom.
    required property bool low

    objectName: "pitValue"
    x: entry.spot.x * unit - width / 2
    y: (entry.spot.y + (low ? 0.07 : -0.07)) * unit - height / 2
    height: Math.max(Math.min(Theme.px(21), 0.36 * unit), 0.22 * unit)
    text: entry.figure
    color: entry.best ? Theme.hintMark : Theme.badge
    ink: entry.best ? Theme.textOnMark : Theme.badgeText
    Accessible.role: Accessible.StaticText
    Accessible.name: entry.outcome
    Accessible.description: entry.best ? qsTr("Best move") : ""

    Sign {
        x: (root.width - width) / 2
        y: root.low ? 2 - height : root.height - 2
        width: 0.8 * root.height
        name: root.entry.best ? "star" : ""
        color: Theme.hintMark
    }
}
