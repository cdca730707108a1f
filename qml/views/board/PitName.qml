import QtQuick
import Sowstone

// A pit's name and its key, on the board's rim; or for a pit of an inner row, its name while it is `singledOut`.
Item {
    id: root

    required property bool outer
    required property bool singledOut
    required property real badgeHeight
    required property int tilt
    required property string name
    required property real rimY
    required property real unit
    required property bool lastMove
    required property bool showsKey
    required property int number

    Chip {
        visible: !root.outer && root.singledOut
        x: -0.3 * width
        y: (root.height - height) / 2
        height: 0.88 * root.badgeHeight
        rotation: root.tilt
        text: root.name
        color: Theme.badgeText
    }

    Row {
        objectName: "name"
        visible: root.outer
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.rimY - height / 2
        rotation: root.tilt
        spacing: 0.04 * root.unit

        Chip {
            height: 0.88 * root.badgeHeight
            text: root.name
            color: root.lastMove ? Theme.raised : "transparent"
            ink: root.lastMove ? Theme.text : Theme.mutedText
        }
        Chip {
            objectName: "key"
            visible: root.showsKey
            height: 0.88 * root.badgeHeight
            radius: height / 5
            text: root.number
            color: Theme.raised
            border.color: Theme.mutedText
            ink: Theme.text
        }
    }
}
