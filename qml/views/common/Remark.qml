import QtQuick
import QtQuick.Layouts
import Sowstone

// A quiet line or two in a column, which takes no room while it is empty.
AppText {
    visible: text !== ""
    color: Theme.mutedText
    font.pixelSize: Theme.smallFont
    wrapMode: Text.Wrap
    Layout.fillWidth: true
}
