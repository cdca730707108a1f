import QtQuick
import QtQuick.Templates as T
import Sowstone

// A small whole number. Its owner sets `current` and answers `picked`.
T.SpinBox {
    id: root

    property int current: 1
    property bool percent: false
    property string label

    signal picked(value: int)

    function stepBy(steps: int): void {
        picked(Math.max(from, Math.min(to, value + steps * stepSize)));
    }

    from: 1
    to: 9
    // It names the range, so that a value which came before its range is set again.
    value: Math.max(from, Math.min(to, current))
    implicitWidth: 2 * Theme.controlHeight + Theme.px(percent ? 56 : 30)
    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.controlHeight
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true
    // Qt would make the figure a second stop for Tab.
    Component.onCompleted: figure.activeFocusOnTab = false
    onValueModified: picked(value)
    onPicked: App.announce(figure.text)
    Accessible.name: label
    Accessible.onIncreaseAction: stepBy(1)
    Accessible.onDecreaseAction: stepBy(-1)
    Keys.onLeftPressed: stepBy(mirrored ? 1 : -1)
    Keys.onRightPressed: stepBy(mirrored ? -1 : 1)

    component StepButton: Rectangle {
        property alias name: icon.name
        property bool lit

        width: Theme.controlHeight
        height: width
        radius: width / 2
        color: lit && enabled ? Theme.hovered : "transparent"
        opacity: enabled ? 1 : 0.4

        Icon {
            id: icon

            anchors { fill: parent; margins: Math.round((parent.width - Theme.px(20)) / 2) }
            color: Theme.text
        }
    }

    down.indicator: StepButton { x: root.mirrored ? root.width - width : 0; name: "minus"; lit: root.down.hovered }
    up.indicator: StepButton { x: root.mirrored ? 0 : root.width - width; name: "plus"; lit: root.up.hovered }

    contentItem: AppText {
        id: figure

        //: A percentage
        text: root.percent ? qsTr("%1%").arg(root.value) : root.value
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    background: Panel {
        radius: height / 2
        color: Theme.sunken

        FocusRing { holder: root }
    }
}
