import QtQuick
import QtQuick.Layouts
import Sowstone

// A small whole number. Its owner sets `value` and answers `picked`.
Rectangle {
    id: root

    property int value: 1
    property int from: 1
    property int to: 9
    property string label

    signal picked(value: int)

    implicitWidth: row.implicitWidth
    implicitHeight: Theme.controlHeight
    radius: height / 2
    color: Theme.sunken

    Accessible.role: Accessible.Grouping
    Accessible.name: label

    RowLayout {
        id: row

        anchors.fill: parent
        spacing: 0

        AppButton {
            //: %1 names a number that can be changed, such as "Pits"
            text: qsTr("%1: fewer").arg(root.label)
            iconName: "minus"
            iconOnly: true
            flat: true
            available: root.value > root.from
            onClicked: root.picked(Math.max(root.from, root.value - 1))
        }
        AppText {
            text: root.value
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
            Layout.preferredWidth: Theme.px(30)
            Layout.fillWidth: true
        }
        AppButton {
            //: %1 names a number that can be changed, such as "Pits"
            text: qsTr("%1: more").arg(root.label)
            iconName: "plus"
            iconOnly: true
            flat: true
            available: root.value < root.to
            onClicked: root.picked(Math.min(root.to, root.value + 1))
        }
    }
}
