import QtQuick
import Sowstone

// The large stone of a square, for as long as it lies there. Other cells show nothing.
Image {
    id: root

    required property rect mandarinArea
    required property int status
    required property real unit

    visible: opacity > 0
    opacity: status === BoardModel.Mandarin ? 1 : 0
    x: mandarinArea.x * unit
    y: mandarinArea.y * unit
    width: Math.round(mandarinArea.width * unit)
    height: Math.round(mandarinArea.height * unit)
    sourceSize { width: root.width; height: root.height }
    source: width > 0 ? "../../images/stones/mandarin.svg" : ""

    Behavior on opacity {
        NumberAnimation { duration: App.settings.reducedMotion ? 0 : 400 * App.pace }
    }
}
