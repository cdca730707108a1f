import QtQuick
import Sowstone

// One of the `buttons` of a `Stage`, whose label wraps if the card is narrower than it.
AppButton {
    width: Math.min(implicitWidth, Theme.stageWidth - 2 * Theme.gap)
}
