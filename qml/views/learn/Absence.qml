import QtQuick
import Sowstone

// Stands in the middle of a view that has nothing to show yet, and says why.
AppText {
    objectName: "absence"
    anchors.fill: parent
    visible: text !== ""
    color: Theme.mutedText
    font.pixelSize: Theme.largeFont
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignHCenter
    onTextChanged: sentence => App.announce(sentence)
}
