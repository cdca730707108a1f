import QtQuick
import Sowstone

// A line for the back of a room. It shrinks to fit its box, and a long one may take two.
AppText {
    font.pixelSize: Math.max(8, Math.round(0.58 * height))
    fontSizeMode: Text.Fit
    minimumPixelSize: 4
    wrapMode: text.length > 24 ? Text.WordWrap : Text.NoWrap
    elide: Text.ElideNone
}
