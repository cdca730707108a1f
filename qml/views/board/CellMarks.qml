import QtQuick
import Sowstone

// What is drawn beneath and around the stones of a pit or a store: its ring, its count, its letter and its standing.
Item {
    id: root

    required property rect area
    required property real rounding
    required property point countSpot
    required property bool south
    required property bool low
    required property int kind
    required property bool outer
    required property string letter
    required property int number
    required property int count
    required property int status
    required property bool won
    required property bool playable
    required property bool lastMove
    required property int mark

    required property real unit
    required property real badgeHeight
    property string claimant
    // Degrees by which what is to be read is turned.
    property int tilt: 0
    // 1 or -1 for an arrow to the right or the left, by a pit of an outer row.
    property int flow: 0
    property bool keyed: false
    property bool inviting: true
    // A bare board has no letters.
    property bool named: true
    property bool pointed: false
    property bool hinted: false
    property bool counted: true
    property bool numbered: false
    property real boardHeight
    // Its neighbours are so near that the count lies on its rim, and only the outer rows have room for names.
    property bool crowded: false
    readonly property bool store: kind === BoardModel.Store || kind === BoardModel.Hand
    readonly property bool tuzdyk: status === BoardModel.Tuzdyk
    readonly property bool claimed: status === BoardModel.ClaimedBySouth || status === BoardModel.ClaimedByNorth
    readonly property bool claimedBySouth: tuzdyk ? !south : status === BoardModel.ClaimedBySouth
    readonly property color claimTint: claimedBySouth ? Theme.southMark : Theme.northMark
    readonly property bool barred: status === BoardModel.Takasia || status === BoardModel.Taboo
    readonly property bool closed: status === BoardModel.Closed
    readonly property real rimY: (tilt !== 0 ? (low ? boardHeight + 0.32 : -0.32) : low ? boardHeight + 0.25 : -0.165) * unit - y
    // In pixels from its own corner.
    readonly property point figure: Qt.point(countSpot.x * unit - x, countSpot.y * unit - y)

    // Whole pixels, or the software renderer would draw the rings off centre.
    x: Math.round(area.x * unit)
    y: Math.round(area.y * unit)
    width: Math.round((area.x + area.width) * unit) - x
    height: Math.round((area.y + area.height) * unit) - y

    Picture {
        objectName: "scorch"
        anchors { fill: parent; margins: -Math.round(0.025 * root.unit) }
        visible: root.closed
        name: visible && size > 0 ? "stones/scorch" : ""
        size: Math.round(root.unit)
    }
    PitRing {
        anchors.fill: parent
        unit: root.unit
        corner: root.rounding * root.unit
        mark: root.mark
        playable: root.playable && root.inviting
        pointed: root.pointed
        hinted: root.hinted
    }

    AppText {
        visible: root.store && root.counted
        x: root.figure.x - width / 2
        y: root.figure.y - height / 2
        rotation: root.tilt
        text: root.count < 0 ? "−" + -root.count : root.count
        color: Theme.badgeText
        font.pixelSize: Math.max(1, Math.round((0.26 + 0.1 * Theme.textScale) * root.unit))
        font.bold: true
        Accessible.ignored: true
    }

    Chip {
        objectName: "count"
        visible: !root.store && !root.closed && (root.counted && root.count > 0 || root.tuzdyk)
        x: root.figure.x - width / 2
        y: root.figure.y - height / 2
        height: root.badgeHeight
        minimumWidth: 1.5 * height
        maximumWidth: 0.96 * root.unit
        rotation: root.tilt
        text: root.tuzdyk ? root.claimant : root.count
        color: root.tuzdyk || root.claimed ? root.claimTint : Theme.badge
        ink: root.tuzdyk || root.claimed ? Theme.textOnMark : Theme.badgeText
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
        x: root.width - 0.08 * root.unit - width / 2
        y: root.height - 0.14 * root.unit - height / 2
        width: 1.1 * root.badgeHeight
        rotation: root.tilt
        name: root.status === BoardModel.Owned ? "house" : root.barred ? "lock" : root.won ? "flag" : ""
        color: root.barred ? Theme.dangerMark : Theme.badgeText
    }
    // The flag of a claim stands on the rim that is nearer to its claimant.
    Sign {
        objectName: "claim"
        x: (root.width - width) / 2
        y: (root.claimedBySouth === (root.south === root.low) ? root.height - 0.06 * root.unit : 0.06 * root.unit) - height / 2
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
    Chip {
        visible: root.named && root.crowded && !root.outer && !root.store && (root.pointed || root.lastMove || root.hinted || root.mark === BoardModel.Landing)
        x: -0.3 * width
        y: (root.height - height) / 2
        height: 0.88 * root.badgeHeight
        rotation: root.tilt
        text: root.letter
        color: Theme.badgeText
    }

    Row {
        objectName: "name"
        visible: root.named && root.outer
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.rimY - height / 2
        rotation: root.tilt
        spacing: 0.04 * root.unit

        Chip {
            height: 0.88 * root.badgeHeight
            text: root.letter
            color: root.lastMove ? Theme.raised : "transparent"
            ink: root.lastMove ? Theme.text : Theme.mutedText
        }
        Chip {
            objectName: "key"
            visible: root.numbered || (root.pointed || root.keyed) && root.playable && !root.crowded
            height: 0.88 * root.badgeHeight
            radius: height / 5
            text: root.number
            color: Theme.raised
            border.color: Theme.mutedText
            ink: Theme.text
        }
    }

    Icon {
        objectName: "flow"
        visible: root.outer && root.flow !== 0
        x: root.width / 2 + 0.5 * root.flow * root.unit - width / 2
        y: root.rimY - height / 2
        width: visible ? Math.round(0.24 * root.unit) : 0
        height: width
        name: root.flow > 0 ? "next" : "back"
        color: Theme.mutedText
    }
}
