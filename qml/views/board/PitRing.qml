import QtQuick
import Sowstone

// The light on a hollow: a glow where it can be played, and a ring whose colour says what a move does there.
Item {
    id: root

    required property real unit
    required property real corner
    // A `BoardModel.Highlight`.
    property int mark: BoardModel.Unmarked
    property bool playable: false
    property bool pointed: false
    property bool hinted: false
    readonly property bool marked: mark !== BoardModel.Unmarked && mark !== BoardModel.Taken
    readonly property color colour: hinted ? Theme.hintMark : Theme.markColour(mark)
    // High contrast has no soft edges, and has a second ring in place of the glow.
    readonly property bool flat: Theme.look === Settings.HighContrast

    Glow {
        objectName: "glow"
        anchors { fill: parent; margins: -spread }
        visible: root.playable && !root.flat
        spread: Math.round(0.1 * root.unit)
        rounding: root.corner
        color: Theme.glow
    }
    Rectangle {
        readonly property bool bold: root.marked || root.hinted || root.playable && root.pointed

        anchors { fill: parent; margins: Math.round((bold ? -0.035 : 0.05) * root.unit) }
        visible: bold || root.playable && root.flat
        radius: Math.max(0, root.corner - anchors.margins)
        color: root.hinted || root.mark === BoardModel.Capture || root.mark === BoardModel.Loss ? Qt.alpha(root.colour, 0.22) : "transparent"
        border.width: Math.ceil((bold && root.flat ? 0.06 : 0.036) * root.unit)
        border.color: root.marked || root.hinted ? root.colour : Theme.badgeText
    }
}
