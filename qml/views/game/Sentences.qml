import QtQuick
import Sowstone

// What matters now, and a quieter line beneath. Its height is fixed, so the board never jumps as words change.
Column {
    id: root

    property alias main: mainLine.text
    property alias mainColor: mainLine.color
    property alias aside: asideLine.text
    property int alignment: Text.AlignLeft
    property int asideHeight: Theme.px(36)

    AppText {
        id: mainLine

        objectName: "prompt"
        width: root.width
        height: Theme.px(32)
        font.pixelSize: Theme.px(18)
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(11)
        wrapMode: Text.Wrap
        horizontalAlignment: root.alignment
    }
    AppText {
        id: asideLine

        objectName: "narration"
        width: root.width
        height: root.asideHeight
        color: Theme.mutedText
        font.pixelSize: Theme.px(15)
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(11)
        wrapMode: Text.Wrap
        horizontalAlignment: root.alignment
        verticalAlignment: Text.AlignTop
    }
}
