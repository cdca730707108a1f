import QtQuick
import Sowstone

// A step of a lesson or a puzzle, by its number. It is ticked once done, and `highlighted` rings it.
Pressable {
    id: root

    required property int number
    property bool done: false
    property int diameter: Theme.controlHeight - Theme.space(4)

    //: A step or a puzzle has been completed
    Accessible.description: done ? qsTr("Done") : ""

    contentItem: Item {
        AppText {
            visible: !root.done
            anchors.centerIn: parent
            text: root.number
            color: root.highlighted ? Theme.accent : Theme.text
            font.pixelSize: Math.round(0.38 * root.diameter)
            font.bold: root.highlighted
            Accessible.ignored: true
        }
        Icon {
            visible: root.done
            anchors.centerIn: parent
            width: Math.round(0.55 * root.diameter)
            height: width
            name: "check"
            color: Theme.good
        }
    }
    background: Rectangle {
        implicitWidth: root.diameter
        implicitHeight: root.diameter
        radius: height / 2
        color: root.hovered ? Theme.hovered : root.done ? Qt.alpha(Theme.good, 0.16) : Theme.raised
        border.color: root.highlighted ? Theme.accent : Theme.edge
        border.width: root.highlighted ? Theme.space(3) : Theme.outline

        FocusRing { holder: root }
    }
}
