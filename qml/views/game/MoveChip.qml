import QtQuick
import Sowstone

// One move in a strip of them: North's sit high and South's low, as on the board. The first of a number has that in its free half.
Pressable {
    id: root

    required property int index
    required property string letter
    required property string number
    required property bool opensNumber
    required property bool south
    property bool shown: false
    property color ink: Theme.text

    height: Theme.px(48)
    focusPolicy: Qt.NoFocus
    Accessible.name: Words.fill(qsTr("Move %1: %2"), [number, text])

    contentItem: Item {
        implicitWidth: chip.width

        AppText {
            objectName: "moveNumber"
            visible: root.opensNumber
            x: Math.round((parent.width - width) / 2)
            y: Math.round((root.south ? chip.y - height : parent.height + chip.height - height) / 2)
            text: root.number + "."
            color: Theme.mutedText
            font.pixelSize: Theme.px(11)
            Accessible.ignored: true
        }
        Chip {
            id: chip

            x: Math.round((parent.width - width) / 2)
            y: root.south ? parent.height - height : 0
            height: Math.min(Theme.px(24), root.height / 2)
            minimumWidth: Theme.px(30)
            text: root.text
            color: root.shown ? Theme.accent : root.hovered ? Theme.hovered : Theme.raised
            ink: root.shown ? Theme.textOnAccent : root.ink
        }
    }
}
