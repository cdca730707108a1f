import QtQuick

// Makes its parent clickable. Unlike a TapHandler it drops the second half of a double click, which may have begun on a
// page that has since closed.
MouseArea {
    anchors.fill: parent
    onDoubleClicked: mouse => mouse.accepted = true
}
