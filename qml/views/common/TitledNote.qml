import QtQuick
import QtQuick.Layouts
import Sowstone

// A title over a quieter line, on a control that says both to a screen reader itself.
ColumnLayout {
    id: root

    property alias title: heading.text
    property alias titleColor: heading.color
    property int titleSize: Theme.px(21)
    property alias note: line.text
    property alias noteColor: line.color

    spacing: 0
    Layout.fillHeight: false

    Paragraph {
        id: heading

        font.family: Theme.displayFamily(text)
        font.pixelSize: root.titleSize
        font.bold: true
        Accessible.ignored: true
    }
    Remark {
        id: line

        verticalAlignment: Text.AlignTop
        Layout.fillHeight: true
        Accessible.ignored: true
    }
}
