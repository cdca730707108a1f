import QtQuick
import QtQuick.Templates as T
import Sowstone

// Shown whenever there is more to see, so that nobody has to guess.
T.ScrollBar {
    id: root

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.space(2)
    minimumSize: 0.08
    visible: size < 0.999
    hoverEnabled: true

    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        implicitWidth: Theme.space(6)
        implicitHeight: Theme.space(6)
        radius: Theme.space(3)
        color: root.pressed || root.hovered ? Theme.text : Theme.mutedText
    }
    // It may lie on a patterned border.
    background: Rectangle {
        radius: Math.min(width, height) / 2
        color: Theme.sunken
    }
}
