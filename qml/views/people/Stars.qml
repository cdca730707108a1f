pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The three stars that can be won against an opponent.
Row {
    id: root

    // A part of one is a star that is still growing.
    property real won: 0
    property int size: Theme.px(20)
    readonly property string text: qsTr("%n star(s) of three", "", Math.round(won))

    spacing: Math.round(size / 10)

    Repeater {
        model: 3

        Picture {
            id: socket

            required property int index

            name: "badges/star-empty"
            size: root.size

            Picture {
                name: "badges/star"
                size: root.size
                visible: scale > 0
                scale: Math.max(0, Math.min(1, root.won - socket.index))
            }
        }
    }
}
