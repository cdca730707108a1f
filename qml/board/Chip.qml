import QtQuick
import Sowstone

// A pill with a number or a word, `height` high.
Rectangle {
    id: root

    property alias text: label.text
    property alias ink: label.color
    property real minimumWidth: height
    property real maximumWidth: Infinity

    width: Math.min(maximumWidth, Math.max(minimumWidth, label.implicitWidth + 0.6 * height))
    radius: height / 2
    color: Theme.accent

    AppText {
        id: label

        anchors.centerIn: parent
        width: Math.min(implicitWidth, root.width - 0.4 * root.height)
        color: Theme.textOnAccent
        font.pixelSize: Math.max(1, Math.round(0.68 * root.height))
        font.bold: true
        Accessible.ignored: true
    }
}
