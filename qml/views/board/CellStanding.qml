import QtQuick
import Sowstone

// What a pit has become: closed, claimed, a house and the like. Its properties are those of `CellMarks`.
Item {
    id: root

    required property real unit
    required property bool closed
    required property bool tuzdyk
    required property int tilt
    required property color claimTint
    required property real badgeHeight
    required property int status
    required property bool won
    required property bool claimantIsLow
    required property bool claimed
    readonly property bool barred: status === BoardModel.Takasia || status === BoardModel.Taboo

    Picture {
        objectName: "scorch"
        anchors { fill: parent; margins: -Math.round(0.025 * root.unit) }
        visible: root.closed
        name: visible && size > 0 ? "stones/scorch" : ""
        size: Math.round(root.unit)
    }
    Icon {
        visible: root.tuzdyk || root.closed && Theme.look === Settings.HighContrast
        anchors.centerIn: parent
        width: visible ? Math.round(0.46 * root.unit) : 0
        height: width
        rotation: root.tilt
        name: root.closed ? "close" : "flag"
        color: root.closed ? Theme.badgeText : root.claimTint
    }
    Sign {
        objectName: "status"
        x: root.width - width / 2
        y: root.height - 0.08 * root.unit - height / 2
        width: 1.1 * root.badgeHeight
        rotation: root.tilt
        name: root.status === BoardModel.Owned ? "house" : root.barred ? "lock" : root.won ? "flag" : ""
        color: root.barred ? Theme.dangerMark : Theme.badgeText
    }
    // The flag of a claim stands on the rim that is nearer to its claimant.
    Sign {
        objectName: "claim"
        x: root.width - 0.08 * root.unit - width / 2 // clear of the count
        y: (root.claimantIsLow ? root.height - 0.18 * root.unit : 0.18 * root.unit) - height / 2
        width: 1.2 * root.badgeHeight
        rotation: root.tilt
        name: root.claimed ? "flag" : ""
        color: root.claimTint
    }
    Rectangle {
        objectName: "untouched"
        visible: root.status === BoardModel.Untouched
        x: 0.1 * root.unit - width / 2
        y: root.height - 0.1 * root.unit - height / 2
        width: 0.13 * root.unit
        height: width
        radius: width / 2
        color: Theme.badgeText
    }
}
