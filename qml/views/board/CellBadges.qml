pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// What lies over the stones of a hollow: a sign that says what its ring's colour says, and its share of a preview.
Item {
    id: root

    required property rect area
    required property string letter
    required property bool lastMove
    required property int gain
    required property int mark
    required property string order

    required property real unit
    required property real badgeHeight
    // As for `CellMarks`.
    property int tilt: 0
    property bool hinted: false
    readonly property string sign: hinted ? "bulb" : mark === BoardModel.Landing ? "land" : mark === BoardModel.Capture ? "star"
        : mark === BoardModel.Loss || mark === BoardModel.Taken ? "minus" : lastMove && order === "" ? "origin" : ""

    x: Math.round(area.x * unit)
    y: Math.round(area.y * unit)

    Sign {
        objectName: "sign"
        x: 0.1 * root.unit - width / 2
        y: 0.08 * root.unit - height / 2
        width: (root.hinted ? 1.25 : 1) * root.badgeHeight
        rotation: root.tilt
        name: root.sign
        color: root.hinted ? Theme.hintMark : name === "origin" ? Theme.badge : Theme.markColour(root.mark)
        ink: name === "origin" ? Theme.badgeText : Theme.textOnMark
        border.color: Theme.badgeText
        border.width: name === "origin" ? 1 : 0
    }
    Chip {
        visible: root.gain !== 0
        x: (root.area.width - 0.1) * root.unit - width / 2
        y: 0.08 * root.unit - height / 2
        height: 0.8 * root.badgeHeight
        rotation: root.tilt
        text: root.gain > 0 ? "+" + root.gain : "−" + -root.gain
        color: Theme.landingMark
    }
    Repeater {
        model: root.order !== "" ? 1 : 0

        Chip {
            objectName: "order"
            x: (root.area.width * root.unit - width) / 2
            y: (root.area.height * root.unit - height) / 2
            height: 1.4 * root.badgeHeight
            rotation: root.tilt
            text: root.order
            color: Theme.hintMark
        }
    }
}
