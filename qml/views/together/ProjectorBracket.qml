pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// A sheet of a knock-out's bracket.
Item {
    id: root

    required property Projector projector
    required property real unit
    readonly property int columns: Math.max(1, projector.bracketColumns.length)
    readonly property real joint: 28 * unit
    readonly property real boxWidth: (width - (columns - 1) * joint) / columns
    readonly property real headHeight: 28 * unit
    readonly property real pitch: (height - headHeight) / projector.rowsPerSheet

    component Line: Rectangle {
        width: root.joint / 2
        height: Math.max(1, Math.round(2 * root.unit))
        color: Theme.mutedText
    }

    Row {
        width: root.width
        spacing: root.joint

        Repeater {
            model: root.columns

            ProjectorText {
                required property int index

                width: root.boxWidth
                height: root.headHeight
                text: root.projector.bracketColumns[index] ?? ""
                color: Theme.mutedText
                font.pixelSize: Math.max(8, Math.round(0.7 * height))
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
    Repeater {
        model: root.projector.bracket

        Panel {
            id: box

            required property bracketEntry entry
            readonly property real span: root.pitch * 2 ** entry.column
            readonly property bool last: entry.column === root.columns - 1

            anchors { left: root.left; leftMargin: entry.column * (root.boxWidth + root.joint) }
            y: root.headHeight + (entry.slot + 0.5) * span - height / 2
            width: root.boxWidth
            height: Math.min(span - 3 * root.unit, 56 * root.unit)
            radius: 8 * root.unit
            border.color: last && entry.name !== "" ? Theme.accent : Theme.edge

            ProjectorText {
                anchors { fill: parent; leftMargin: 8 * root.unit; rightMargin: figure.width + 12 * root.unit }
                text: box.entry.name
                color: box.entry.out ? Theme.mutedText : Theme.text
                font.pixelSize: Math.max(8, Math.round(Math.min(0.66 * height, 0.1 * box.width)))
                font.bold: !box.entry.out
                Accessible.ignored: text === ""
                Accessible.description: root.projector.bracketColumns[box.entry.column] ?? ""
            }
            ProjectorText {
                id: figure

                anchors { right: parent.right; rightMargin: 8 * root.unit }
                width: text === "" ? 0 : 0.25 * box.width
                height: box.height
                text: box.entry.board !== "" ? qsTr("Board %1").arg(box.entry.board) : box.entry.points
                color: Theme.accent
                font.pixelSize: Math.max(8, Math.round(Math.min(0.66 * height, 0.1 * box.width)))
                horizontalAlignment: Text.AlignRight
                Accessible.ignored: text === ""
            }
            Line {
                anchors { right: parent.left; verticalCenter: parent.verticalCenter }
                visible: box.entry.column > 0
            }
            Line {
                id: stub

                anchors { left: parent.right; verticalCenter: parent.verticalCenter }
                visible: !box.last
            }
            Line {
                anchors { left: stub.right; top: stub.top }
                visible: !box.last && box.entry.slot % 2 === 0
                width: stub.height
                height: box.span + stub.height
            }
        }
    }
}
