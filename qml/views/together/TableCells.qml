pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// One line of a table whose first two columns are a number and a name.
Row {
    id: root

    property list<string> cells
    property int nameWidth
    property int cellWidth
    property bool heading: false
    property color ink: Theme.text

    Repeater {
        model: root.cells.length

        AppText {
            required property int index

            width: index === 0 ? Theme.px(36) : index === 1 ? root.nameWidth : root.cellWidth
            height: Math.max(Theme.px(24), implicitHeight)
            text: root.cells[index] ?? ""
            color: root.ink
            font.pixelSize: Theme.px(15)
            font.bold: index === 2 || root.heading
            wrapMode: index === 1 ? Text.Wrap : Text.NoWrap
            fontSizeMode: index === 1 ? Text.FixedSize : Text.HorizontalFit
            minimumPixelSize: Theme.px(7)
            horizontalAlignment: index < 2 ? Text.AlignLeft : Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
