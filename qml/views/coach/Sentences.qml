import QtQuick
import Sowstone

// What matters now, and a quieter line beneath. Each has room set aside, so the board stays put as words change.
Column {
    id: root

    property alias main: mainLine.text
    property alias mainColor: mainLine.color
    property alias aside: asideLine.text
    property int mainHeight: Theme.px(Theme.narrow ? 46 : 32)
    property int asideHeight: Theme.px(36)

    FittedText {
        id: mainLine

        objectName: "prompt"
        width: root.width
        room: root.mainHeight
        font.pixelSize: Theme.px(18)
    }
    FittedText {
        id: asideLine

        objectName: "narration"
        width: root.width
        room: root.asideHeight
        color: Theme.mutedText
        font.pixelSize: Theme.px(15)
        verticalAlignment: Text.AlignTop
    }
}
