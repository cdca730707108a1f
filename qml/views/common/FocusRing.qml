import QtQuick
import Sowstone

// Goes inside a control's background, and shows that the keyboard is on `holder`.
Rectangle {
    required property Item holder
    property int outset: Theme.space(4)

    anchors.fill: parent
    anchors.margins: -outset
    visible: holder.activeFocus && Keyboard.navigating
    radius: ((parent as Rectangle)?.radius ?? Theme.radius) + outset
    color: "transparent"
    border.color: Theme.landing
    border.width: Theme.space(3)
}
