import QtQuick
import Sowstone

// Over a column of a table.
AppText {
    color: Theme.mutedText
    font.pixelSize: Theme.smallFont
    font.bold: true
}
