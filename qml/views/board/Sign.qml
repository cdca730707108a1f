import QtQuick
import Sowstone

// An icon on a disc, which says what a ring's colour says.
Rectangle {
    id: root

    property string name
    property color ink: Theme.textOnMark

    visible: name !== ""
    height: width
    radius: width / 2

    Icon {
        anchors.centerIn: parent
        width: root.visible ? Math.round(0.74 * root.width) : 0
        height: width
        name: root.name
        color: root.ink
    }
}
