import QtQuick
import QtQuick.Layouts
import Sowstone

// A small whole number. Its owner sets `value` and answers `picked`.
Rectangle {
    id: root

    property int value: 1
    property int from: 1
    property int to: 9
    property int step: 1
    property bool percent: false
    property string label

    signal picked(value: int)

    function pick(wanted: int): void {
        picked(Math.max(from, Math.min(to, wanted)));
        App.announce(figure.text);
    }

    implicitWidth: row.implicitWidth
    implicitHeight: Theme.controlHeight
    radius: height / 2
    color: Theme.sunken
    border.color: Theme.edge
    border.width: Theme.outline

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
            onClicked: root.pick(root.value - root.step)
        }
        AppText {
            id: figure

            //: A percentage
            text: root.percent ? qsTr("%1%").arg(root.value) : root.value
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
            Layout.preferredWidth: Theme.px(root.percent ? 56 : 30)
            Layout.fillWidth: true
        }
        AppButton {
            //: %1 names a number that can be changed, such as "Pits"
            text: qsTr("%1: more").arg(root.label)
            iconName: "plus"
            iconOnly: true
            flat: true
            available: root.value < root.to
            onClicked: root.pick(root.value + root.step)
        }
    }
}
