import QtQuick
import Sowstone

// All text is plain, so that nothing a person types is ever taken for markup.
Text {
    color: Theme.text
    font.pixelSize: Theme.bodyFont
    textFormat: Text.PlainText
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
    // Eliding would hold wrapped text to whatever height it was first given.
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    Component.onCompleted: LayoutRepair.around(this)
    onLineCountChanged: LayoutRepair.around(this)

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
