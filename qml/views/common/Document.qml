import QtQuick
import Sowstone

// A page to read, which the keyboard scrolls.
ScrollColumn {
    anchors.fill: parent
    focus: true
    activeFocusOnTab: true

    Accessible.role: Accessible.Document
}
