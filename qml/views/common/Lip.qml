import QtQuick
import Sowstone

// The shaded lower edge of a thing that can be pressed. It goes inside that thing's background.
Rectangle {
    required property Rectangle face
    property bool raised: true

    z: -1
    y: Theme.space(3)
    width: face.width
    height: face.height
    visible: raised && Theme.lip.a > 0
    radius: face.radius
    color: Theme.lip
}
