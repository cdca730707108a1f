import QtQuick
import Sowstone

// A quiet line or two in a column, which takes no room while it is empty.
Paragraph {
    visible: text !== ""
    color: Theme.mutedText
    font.pixelSize: Theme.smallFont
}
