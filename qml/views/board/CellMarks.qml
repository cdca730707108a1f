pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// What is drawn beneath and around the stones of a pit or a store: its ring, its count, its name and its standing.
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
    required property string pitName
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
    // A bare board has no names.
    property bool named: true
    property bool pointed: false
    property bool hinted: false
    property bool counted: true
    // Its name is its key already.
    property bool numbered: false
    property real boardHeight
    // Its neighbours are so near that the count lies on its rim, and only the outer rows have room for names.
    property bool crowded: false
    readonly property bool store: kind === BoardModel.Store || kind === BoardModel.Hand
    readonly property bool tuzdyk: status === BoardModel.Tuzdyk
    readonly property bool claimed: status === BoardModel.ClaimedBySouth || status === BoardModel.ClaimedByNorth
    readonly property bool claimedBySouth: tuzdyk ? !south : status === BoardModel.ClaimedBySouth
    readonly property color claimTint: claimedBySouth ? Theme.southMark : Theme.northMark
    readonly property bool closed: status === BoardModel.Closed
    readonly property real rimY: (tilt !== 0 ? (low ? boardHeight + 0.32 : -0.32) : low ? boardHeight + 0.25 : -0.165) * unit - y
    // In pixels from its own corner.
    readonly property point figure: Qt.point(countSpot.x * unit - x, countSpot.y * unit - y)

    // Whole pixels, or the software renderer would draw the rings off centre.
    x: Math.round(area.x * unit)
    y: Math.round(area.y * unit)
    width: Math.round(area.width * unit)
    height: Math.round(area.height * unit)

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

    // Most pits need none of what these make, and a board has many pits.
    Repeater {
        model: root.status !== BoardModel.Plain || root.won ? 1 : 0

        CellStanding {
            width: root.width
            height: root.height
            unit: root.unit
            closed: root.closed
            tuzdyk: root.tuzdyk
            tilt: root.tilt
            claimTint: root.claimTint
            badgeHeight: root.badgeHeight
            status: root.status
            won: root.won
            claimantIsLow: root.claimedBySouth === (root.south === root.low)
            claimed: root.claimed
        }
    }
    Chip {
        objectName: "count"
        visible: !root.store && !root.closed && (root.counted && root.count > 0 || root.tuzdyk)
        x: Math.round(root.figure.x - width / 2)
        y: Math.round(root.figure.y - height / 2)
        height: Math.round(root.badgeHeight)
        minimumWidth: 1.5 * height
        maximumWidth: 0.96 * root.unit
        rotation: root.tilt
        text: root.tuzdyk ? root.claimant : root.count
        color: root.tuzdyk || root.claimed ? root.claimTint : Theme.badge
        ink: root.tuzdyk || root.claimed ? Theme.textOnMark : Theme.badgeText
    }
    Repeater {
        model: root.named && root.letter !== "" ? 1 : 0

        PitName {
            width: root.width
            height: root.height
            outer: root.outer
            singledOut: root.pointed || root.lastMove || root.hinted || root.mark === BoardModel.Landing
            badgeHeight: root.badgeHeight
            tilt: root.tilt
            name: root.pitName
            rimY: root.rimY
            unit: root.unit
            lastMove: root.lastMove
            showsKey: !root.numbered && (root.pointed || root.keyed) && root.playable && !root.crowded
            number: root.number
        }
    }
    Repeater {
        model: root.outer && root.flow !== 0 ? 1 : 0

        Icon {
            objectName: "flow"
            x: root.width / 2 + 0.5 * root.flow * root.unit - width / 2
            y: root.rimY - height / 2
            width: Math.round(Math.max(0.24 * root.unit, root.badgeHeight))
            height: width
            name: root.flow > 0 ? "next" : "back"
            color: Theme.text
        }
    }
}
