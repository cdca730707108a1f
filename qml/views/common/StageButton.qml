import QtQuick
import Sowstone

// One of the `buttons` of a `Stage`, whose label wraps if the window is narrower than it.
AppButton {
    width: Math.min(implicitWidth, Theme.windowWidth - 2 * Theme.margin)
}
