import QtQuick.Templates as T

// A stack of views without transitions, whose top one has the keyboard.
T.StackView {
    // Until some transition has been set, even to null, Qt 6.4 never destroys the views that leave.
    popExit: null
    onCurrentItemChanged: currentItem?.forceActiveFocus()
}
