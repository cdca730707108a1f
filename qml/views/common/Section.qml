import QtQuick
import QtQuick.Layouts
import Sowstone

// A titled panel in a column, with its children one above another.
ColumnLayout {
    id: root

    property string title
    property alias rowSpacing: column.spacing
    default property alias rows: column.data

    spacing: Theme.smallGap
    Layout.fillHeight: false

    SectionTitle {
        visible: text !== ""
        text: root.title
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    Panel {
        implicitHeight: column.implicitHeight + 2 * column.anchors.margins
        Layout.fillWidth: true
        Accessible.role: Accessible.Grouping
        Accessible.name: root.title

        ColumnLayout {
            id: column

            anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.space(16) }
            spacing: Theme.space(12)
        }
    }
}
