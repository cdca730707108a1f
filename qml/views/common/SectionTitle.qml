import QtQuick
import Sowstone

AppText {
    color: Theme.mutedText
    font.pixelSize: Theme.smallFont
    font.bold: true

    Accessible.role: Accessible.Heading
}
