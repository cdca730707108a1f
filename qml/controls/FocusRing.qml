import QtQuick
import Sowstone

// Goes inside a control's background, and shows that the keyboard is on it.
Rectangle {
    required property Rectangle around

    anchors.fill: parent
    anchors.margins: -Theme.px(3)
    radius: around.radius + Theme.px(3)
    color: "transparent"
    border.color: Theme.landing
    border.width: Theme.px(2)
}
