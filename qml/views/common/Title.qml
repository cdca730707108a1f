import QtQuick
import Sowstone

// A heading, in the display typeface.
Paragraph {
    font.family: Theme.displayFamily(text)
    font.pixelSize: Theme.titleFont
    font.bold: true

    Accessible.role: Accessible.Heading
}
