import QtQuick
import Sowstone

// Text that is `room` high, and shrinks a little to stay so. What does not fit even then makes it higher.
AppText {
    id: root

    required property int room
    readonly property int neededHeight: Math.max(room, Math.ceil(smallest.implicitHeight))

    height: neededHeight
    wrapMode: Text.Wrap
    fontSizeMode: Text.Fit
    minimumPixelSize: Theme.px(12)

    Text {
        id: smallest

        visible: false
        width: root.width
        text: root.text
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        font.pixelSize: root.minimumPixelSize
        font.bold: root.font.bold
    }
}
