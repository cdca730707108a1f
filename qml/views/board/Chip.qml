import QtQuick
import Sowstone

// A pill with a number or a word, `height` high.
Rectangle {
    id: root

    property alias text: label.text
    property alias ink: label.color
    property int fontSize: Math.max(1, Math.round(0.68 * height))
    property real minimumWidth: height
    property real maximumWidth: Infinity

    // Whole pixels, or the software renderer leaves a seam by its round ends.
    width: Math.round(Math.min(maximumWidth, Math.max(minimumWidth, label.implicitWidth + 0.6 * height)))
    radius: height / 2
    color: Theme.badgeText

    AppText {
        id: label

        anchors.centerIn: parent
        width: Math.min(Math.ceil(implicitWidth), root.maximumWidth - 0.4 * root.height)
        color: Theme.textOnMark
        font.pixelSize: root.fontSize
        font.bold: true
        fontSizeMode: root.maximumWidth < Infinity ? Text.HorizontalFit : Text.FixedSize
        minimumPixelSize: Math.ceil(0.6 * root.fontSize)
        Accessible.ignored: true
    }
}
