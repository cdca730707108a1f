import QtQuick
import QtQuick.Templates as T
import Sowstone

// Shown whenever there is more to see, so that nobody has to guess.
T.ScrollBar {
    id: root

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.px(2)
    minimumSize: 0.08
    visible: size < 0.999
    hoverEnabled: true

    contentItem: Rectangle {
        implicitWidth: Theme.px(6)
        implicitHeight: Theme.px(6)
        radius: Theme.px(3)
        color: root.pressed || root.hovered ? Theme.mutedText : Theme.line
    }
}
