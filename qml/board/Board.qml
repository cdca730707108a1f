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
    // Whether the key that reads out the board is meant for this one.
    property bool readable: true
    // Degrees by which the wood is spun about its centre. It shrinks as far as it must to stay within its place.
    property alias spin: wood.rotation
    default property alias overlay: wood.data

    // The letters above and below the wood take this much more, in board units.
    readonly property real rim: 0.32 + 0.04 * Theme.textScale
    readonly property real unit: Math.max(0, Math.min(width / board.size.width, height / (board.size.height + 2 * rim)))

    implicitHeight: width * (board.size.height + 2 * rim) / board.size.width

    // The direction of sowing is a rule of the game, whichever way the language is read.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Hotkey {
        keys: ["B"]
        enabled: root.readable && root.visible
        onActivated: App.inform(root.board.describe(root.southName, root.northName))
    }
    Binding {
        target: root.board
        property: "still"
        value: App.settings.reducedMotion
    }

    Item {
        id: wood

        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2 - 0.04 * root.unit)
        width: root.board.size.width * root.unit
        height: root.board.size.height * root.unit
        scale: rotation === 0 ? 1 : height / (Math.abs(Math.sin(rotation * Math.PI / 180)) * (width - height) + height)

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

                objectName: "marks" + cell
                unit: root.unit
                claimant: south ? root.northName : root.southName
                counted: root.showsCounts
                numbered: root.board.numbered
                boardHeight: root.board.size.height
                crowded: root.board.backRowOffset > 0
                hinted: cell === root.hintCell
                pointed: cell === root.pointedCell
            }
        }

        Item {
            Hand {
                z: 599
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

        Chip {
            objectName: "callout"
            visible: text !== ""
            x: Math.max(0, Math.min(wood.width - width, root.board.calloutSpot.x * root.unit - width / 2))
            y: root.board.calloutSpot.y * root.unit - height / 2
            height: Math.max(Theme.px(26), 0.26 * root.unit)
            text: root.board.callout
            border.color: Theme.textOnMark
        }
    }
}
