import QtQuick
import Sowstone

// The root of a view in the `Navigator`. It is born at the window's size, so that it is not first laid out at none.
FocusScope {
    id: root

    required property Navigator navigator
    // Whether bare letters are commands in it, as on Home and at a board.
    property bool takesLetters: false
    // The board whose game can be saved and copied, if it shows one.
    property BoardPresenter presenter
    // The game whose setting the window takes, if it is about one.
    property string shownRules: presenter?.rules ?? ""
    // While it is set, going back raises `closeRequested` instead.
    property bool guarded: false

    signal closeRequested

    function goBack(): void {
        guarded ? closeRequested() : close();
    }

    function close(): void {
        if (navigator.currentItem === root) {
            navigator.back();
        }
    }

    implicitWidth: Theme.windowWidth
    implicitHeight: Theme.windowHeight
    Keys.onEscapePressed: goBack()
}
