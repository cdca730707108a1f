pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// A move on two small boards: previewed, and played.
Column {
    id: root

    required property string rules
    required property string start
    required property string move
    required property string caption
    // The boards are slow to make, so their room stays empty until this is set.
    property bool drawn: true
    // Side by side, the counts on a long board would be too small to read.
    readonly property bool stacked: preview.pits > 9 || width / 2 < Math.max(Theme.space(48), 44) * preview.size.width
    readonly property real boardWidth: stacked ? width : (width - arrow.width) / 2 - Theme.smallGap
    readonly property real boardHeight: Math.round(Math.min(boardWidth / preview.size.width, Math.max(Theme.space(56), 56)) * (preview.size.height + 0.75))

    spacing: Theme.px(2)

    Accessible.role: Accessible.Graphic
    Accessible.name: caption

    component Example: ExampleBoard {
        rules: root.rules
        start: root.start
        move: root.move
    }

    AppText {
        width: root.width
        text: root.caption
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    Item {
        width: root.width
        height: root.stacked ? 2 * root.boardHeight + arrow.height : root.boardHeight

        Example {
            id: preview
        }
        Example {
            id: outcome

            played: true
        }
        Repeater {
            model: root.drawn ? [preview, outcome] : []

            Board {
                required property int index
                required property BoardModel modelData

                x: index * (root.width - width)
                width: root.boardWidth
                height: root.boardHeight
                y: root.stacked ? index * (height + arrow.height) : 0
                board: modelData
                readable: false
                namesPits: false
                //: Marks the pit that the player has claimed as a tuzdyk
                southName: qsTr("Yours")
            }
        }
        Icon {
            id: arrow

            anchors.centerIn: parent
            width: Theme.space(24)
            height: width
            name: "next"
            rotation: root.stacked ? 90 : 0
            color: Theme.mutedText
        }
    }
}
