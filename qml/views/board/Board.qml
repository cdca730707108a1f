pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Draws a `BoardModel` as large as it fits. Children lie over the wood, where a board unit is `unit` pixels.
Item {
    id: root

    required property BoardModel board
    property string southName
    property string northName
    property int pointedCell: -1
    property int hintCell: -1
    property bool showsCounts: true
    // The width of a card that lies across its middle. A count that the card would cut through is left out.
    property real coveredWidth: 0
    // The height of a card that reaches up from beneath. The letters and arrows there go if it would cut through them.
    property real coveredHeight: 0
    // Whether the key that reads out the board is meant for this one.
    property bool readable: true
    // Arrows show the direction of sowing.
    property bool showsDirection: false
    // Each playable pit shows its key.
    property bool showsKeys: false
    // Whether the pits that could be played glow.
    property bool inviting: true
    property bool namesPits: true
    // Whether the stores bear their owners' faces, as for `Avatar`, and not their names.
    property bool showsFaces: false
    property string southCharacter
    property string northCharacter
    // Whether it turns upright where that makes it larger.
    property bool mayStand: false
    // Degrees by which the wood is spun about its centre. It shrinks as far as it must to stay within its place.
    property real spin: 0
    default property alias overlay: wood.data

    // The letters above and below the wood take this much more, in board units.
    readonly property real rim: 0.32 + 0.04 * Theme.textScale
    readonly property real depth: board.size.height + 2 * rim
    readonly property real lyingUnit: Math.min(width / board.size.width, height / depth)
    readonly property real standingUnit: mayStand && Theme.portrait ? Math.min(height / (board.size.width + 0.4), width / (depth + 0.5)) : 0
    readonly property real unit: Math.max(0, lyingUnit, standingUnit)
    // Clockwise, such that the near player's store is at the bottom. What is to be read turns back by `tilt`.
    readonly property int quarterTurns: standingUnit <= Math.max(0, lyingUnit) ? 0 : board.mirrored ? -1 : 1
    readonly property int tilt: -90 * quarterTurns
    readonly property real woodBottom: (height + (tilt === 0 ? wood.height : wood.width)) / 2
    readonly property bool lowRimCovered: tilt === 0 && coveredHeight > Math.max(0, height - woodBottom - rim * unit)
    // Text never shrinks below what can be read, however small the board.
    readonly property real badgeHeight: Math.min(Math.max(0.225 * unit, Theme.space(17)) * Theme.textScale, (0.2 + 0.1 * Theme.textScale) * unit)

    implicitHeight: mayStand && Theme.portrait ? width * board.size.width / depth : width * depth / board.size.width

    // The direction of sowing is a rule of the game, whichever way the language is read.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Handler {
        command: Commands.readBoard
        enabled: root.readable
        onTriggered: App.inform(root.board.describe(root.southName, root.northName))
    }
    Binding {
        target: root.board
        property: "still"
        value: App.settings.reducedMotion
    }

    Item {
        id: wood

        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2 - (root.tilt === 0 ? 0.04 * root.unit : 0))
        width: root.board.size.width * root.unit
        height: root.board.size.height * root.unit
        rotation: root.spin - root.tilt
        scale: root.spin === 0 ? 1 : height / (Math.abs(Math.sin(root.spin * Math.PI / 180)) * (width - height) + height)

        Wood {
            x: -Math.round(margin * root.unit)
            y: x
            width: Math.round(wood.width + 2 * margin * root.unit)
            height: Math.round(wood.height + 2 * margin * root.unit)
            board: root.board
        }

        Repeater {
            model: root.board

            CellMarks {
                required property int cell
                readonly property bool rimCovered: low && outer && root.lowRimCovered

                objectName: "marks" + cell
                unit: root.unit
                badgeHeight: root.badgeHeight
                claimant: south ? root.northName : root.southName
                tilt: root.tilt
                flow: rimCovered || !root.showsDirection || !root.board.oneWay ? 0 : low !== root.board.mirrored ? 1 : -1
                keyed: root.showsKeys
                inviting: root.inviting
                named: root.namesPits && !rimCovered
                counted: root.showsCounts && (root.coveredWidth === 0
                    || store && root.tilt === 0 && Math.abs(2 * countSpot.x * root.unit - wood.width) > root.coveredWidth + 0.5 * root.unit)
                numbered: root.board.numbered
                boardHeight: root.board.size.height
                crowded: root.board.backRowOffset > 0
                hinted: cell === root.hintCell
                pointed: cell === root.pointedCell
            }
        }

        Repeater {
            model: root.board.arrows

            PathArrow {
                // The answers to a question lie there.
                visible: !root.board.picker.asking || Math.hypot(entry.spot.x - root.board.picker.spot.x, 4 * (entry.spot.y - root.board.picker.spot.y)) > 0.6
                unit: root.unit
            }
        }

        Repeater {
            model: root.board.mandarinWorth > 0 ? root.board : null

            Mandarin {
                unit: root.unit
                worth: root.showsCounts ? root.board.mandarinWorth : 0
                tilt: root.tilt
                travels: root.board.animating && !root.board.still
            }
        }

        Item {
            Hand {
                z: 599
                stones: root.board.stones
                unit: root.unit
            }
            Hand {
                z: 599
                other: true
                stones: root.board.stones
                unit: root.unit
            }
            Repeater {
                model: root.board.stones

                Stone {
                    stones: root.board.stones
                    unit: root.unit
                }
            }
        }

        Repeater {
            model: root.board

            CellBadges {
                required property int cell

                objectName: "badges" + cell
                unit: root.unit
                badgeHeight: Math.min(root.badgeHeight, 0.3 * root.unit) // larger ones would meet their neighbours'
                tilt: root.tilt
                hinted: cell === root.hintCell && !root.board.picker.asking // the bulb has gone on to an answer
            }
        }

        Repeater {
            model: root.readable ? root.board : null

            StoreName {
                objectName: "owner"
                player: kind === BoardModel.Pit ? "" : south ? root.southName : root.northName
                showsFace: root.showsFaces
                character: south ? root.southCharacter : root.northCharacter
                unit: root.unit
                tilt: root.tilt
            }
        }

        Chip {
            objectName: "callout"
            visible: text !== ""
            x: Math.max(0, Math.min(wood.width - width, root.board.calloutSpot.x * root.unit - width / 2))
            y: root.board.calloutSpot.y * root.unit - height / 2
            height: Math.max(Theme.px(26), 0.3 * root.unit)
            rotation: root.tilt
            text: root.board.callout
            color: Theme.markColour(root.board.calloutMark)
            border.color: Theme.textOnMark
        }
    }
}
