import QtQuick
import Sowstone

// A sentence about work in the background, underlined as far as that has come.
Item {
    id: root

    required property int percent
    property alias text: label.text
    property alias alignment: label.horizontalAlignment

    implicitWidth: Math.min(label.implicitWidth, Theme.space(320))
    implicitHeight: label.implicitHeight + 2 * bar.height

    AppText {
        id: label

        width: root.width
        color: Theme.mutedText
        font.pixelSize: Theme.px(13)
        wrapMode: Text.Wrap
    }
    Rectangle {
        id: bar

        x: label.effectiveHorizontalAlignment === Text.AlignRight ? root.width - width : 0
        y: root.height - height
        width: label.contentWidth
        height: Theme.space(3)
        color: Theme.raised

        Rectangle {
            anchors.left: parent.left
            width: parent.width * root.percent / 100
            height: parent.height
            color: Theme.accent
        }
    }
}
