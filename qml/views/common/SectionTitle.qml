import QtQuick
import Sowstone

AppText {
    font.family: Theme.displayFamily(text)
    font.pixelSize: Theme.largeFont
    font.bold: true

    Accessible.role: Accessible.Heading
}
