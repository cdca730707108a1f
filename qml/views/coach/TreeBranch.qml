import QtQuick
import Sowstone

// A node of the move tree, with the elbow that joins it to its parent.
Item {
    id: root

    required property treeNodeEntry entry

    readonly property bool shown: entry.shown
    readonly property string spoken: `${entry.letter} ${entry.gains} ${entry.outcome}`
    property int centre
    property int parentCentre
    property size nodeSize
    readonly property int stem: Math.round((height - nodeSize.height) / 2)
    readonly property int stroke: Theme.px(entry.followed ? 3 : 1)
    readonly property color ink: !entry.followed ? Qt.alpha(Theme.mutedText, 0.4) : entry.best ? Theme.good : Theme.text

    signal picked

    z: entry.followed ? 1 : 0

    Rectangle {
        x: root.parentCentre - Math.floor(width / 2)
        width: root.stroke
        height: root.stem
        color: root.ink
    }
    Rectangle {
        x: Math.min(root.centre, root.parentCentre) - Math.floor(root.stroke / 2)
        y: root.stem - Math.floor(height / 2)
        width: Math.abs(root.centre - root.parentCentre) + root.stroke
        height: root.stroke
        color: root.ink
    }
    Rectangle {
        x: root.centre - Math.floor(width / 2)
        y: root.stem
        width: root.stroke
        height: root.stem + 1
        color: root.ink
    }

    Pressable {
        id: node

        objectName: `node${root.entry.level}${root.entry.letter}`
        x: Math.round(root.centre - width / 2)
        y: root.height - height
        width: root.nodeSize.width
        height: root.nodeSize.height
        padding: Theme.px(4)
        focusPolicy: Qt.NoFocus
        text: root.spoken
        Accessible.role: Accessible.TreeItem
        Accessible.description: root.entry.best ? qsTr("Best move") : ""
        onClicked: root.picked()

        background: Rectangle {
            radius: Theme.px(8)
            color: root.entry.shown ? Theme.accent : node.hovered ? Theme.hovered : Theme.raised
            border.color: root.entry.best ? Theme.good : root.entry.followed ? Theme.text : Theme.edge
            border.width: Theme.px(root.entry.best ? 3 : 1)
        }
        contentItem: Column {
            AppText {
                width: parent.width
                height: parent.height / 2
                text: root.entry.letter + (root.entry.gains === "" ? "" : " " + root.entry.gains)
                color: root.entry.shown ? Theme.textOnAccent : Theme.text
                font.pixelSize: Theme.smallFont
                font.bold: true
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(9)
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
            AppText {
                width: parent.width
                height: parent.height / 2
                text: root.nodeSize.width < Theme.px(90) ? root.entry.figure : root.entry.outcome
                color: root.entry.shown ? Theme.textOnAccent : Theme.mutedText
                font.pixelSize: Theme.px(13)
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(8)
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}
