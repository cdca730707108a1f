pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The start of a game as it will look, with its own stones and no figures, as large as it fits.
Item {
    id: root

    required property string rules
    readonly property BoardModel board: ExampleBoard {
        rules: root.rules
    }
    readonly property real unit: Math.max(0, Math.min(width / (board.size.width + 2 * wood.margin), height / (board.size.height + 2 * wood.margin)))

    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Item {
        anchors.centerIn: parent
        width: root.board.size.width * root.unit
        height: root.board.size.height * root.unit

        Wood {
            id: wood

            x: -Math.round(margin * root.unit)
            y: x
            width: Math.round(parent.width + 2 * margin * root.unit)
            height: Math.round(parent.height + 2 * margin * root.unit)
            board: root.board
        }
        Repeater {
            model: root.board.mandarinWorth > 0 ? root.board : null

            Mandarin {
                unit: root.unit
            }
        }
        Repeater {
            model: root.board.stones

            Stone {
                stones: root.board.stones
                unit: root.unit
            }
        }
    }
}
