import QtQuick
import Sowstone

// A line for the back of a room. It shrinks to fit its box.
AppText {
    font.pixelSize: Math.max(8, Math.round(0.58 * height))
    fontSizeMode: Text.Fit
    minimumPixelSize: 4
    elide: Text.ElideNone
}
