pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The board of a `PositionEditor`, with its mouse and keys.
Board {
    id: root

    required property PositionEditor editor

    board: editor
    southName: qsTr("South")
    northName: qsTr("North")
    pointedCell: editor.selected
    activeFocusOnTab: true

    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Board")
    Keys.onLeftPressed: editor.selectAcross(-1)
    Keys.onRightPressed: editor.selectAcross(1)
    Keys.onUpPressed: editor.selectRow(false)
    Keys.onDownPressed: editor.selectRow(true)
    Keys.onSpacePressed: editor.selectNext()
    Keys.onReturnPressed: editor.selectNext()
    Keys.onEnterPressed: editor.selectNext()
    Keys.onPressed: event => {
        event.accepted = true;
        if (event.key >= Qt.Key_0 && event.key <= Qt.Key_9) {
            editor.typeDigit(event.key - Qt.Key_0);
        } else if (event.key === Qt.Key_Plus || event.key === Qt.Key_Minus) {
            editor.setStones(editor.selectedStones + (event.key === Qt.Key_Plus ? 1 : -1));
        } else if (event.key === Qt.Key_Backspace || event.key === Qt.Key_Delete) {
            editor.setStones(0);
        } else if (event.key === Qt.Key_X) {
            editor.toggleMark(event.modifiers & Qt.ShiftModifier ? 1 : 0);
        } else {
            event.accepted = false;
        }
    }

    Repeater {
        model: root.editor

        PitButton {
            id: hollow

            function change(stones: int): void {
                root.forceActiveFocus();
                root.editor.selected = cell;
                root.editor.setStones(root.editor.selectedStones + stones);
            }

            objectName: "cell" + cell
            board: root.editor
            unit: root.unit
            owner: south ? root.southName : root.northName
            claimant: south ? root.northName : root.southName
            Accessible.role: Accessible.Button
            onClicked: change(1)

            Announcement {
                text: root.activeFocus && hollow.cell === root.editor.selected ? hollow.text : ""
            }
            MouseArea {
                anchors.fill: parent
                acceptedButtons: Qt.RightButton
                cursorShape: Qt.PointingHandCursor
                onPressed: hollow.change(-1)
                onWheel: wheel => hollow.change(Math.sign(wheel.angleDelta.y))
            }
        }
    }
    FocusRing {
        parent: root
        holder: root
        outset: 0
    }
}
