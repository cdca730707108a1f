import QtQuick
import Sowstone

// The root of a view. It is born at the window's size, so that it is not first laid out at none.
FocusScope {
    // A `Navigator.Route`, if that opened it.
    property int route: -1
    // Whether bare letters are commands in it, as on Home and at a board.
    property bool takesLetters: false

    implicitWidth: Theme.windowWidth
    implicitHeight: Theme.windowHeight
}
