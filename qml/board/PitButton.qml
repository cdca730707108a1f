import QtQuick
import Sowstone

// The part of a pit that takes the mouse and the keyboard. `CellMarks` draws it.
Pressable {
    id: root

    required property int cell
    required property rect area
    required property bool south
    required property bool store
    required property string letter
    required property int count
    required property bool playable

    required property real unit
    property string owner

    // It covers the whole column of its row, the count too, so that no click falls between pits.
    x: (area.x + area.width / 2 - 0.5) * unit
    y: (south ? area.y - 0.1 : area.y - 0.36) * unit
    width: unit
    height: (area.height + 0.46) * unit
    objectName: "pit" + letter
    visible: !store
    focusPolicy: Qt.NoFocus
    //: A pit, for a screen reader: its owner, its letter and its stones
    text: qsTr("%2, pit %1: %n stone(s)", "", count).arg(letter).arg(owner)

    HoverHandler {
        cursorShape: root.playable ? Qt.PointingHandCursor : Qt.ArrowCursor
    }
}
