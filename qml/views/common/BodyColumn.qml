import QtQuick
import Sowstone

// The body of a `View` that fills it, and scrolls only when large text leaves too little room.
ScrollColumn {
    anchors { fill: parent; leftMargin: -Theme.margin; rightMargin: -Theme.margin }
    anchors { topMargin: -Theme.smallGap - inset; bottomMargin: -inset }
    sideMargin: Theme.margin
    fills: true
    spacing: Theme.space(6)
}
