import QtQuick
import QtQuick.Layouts
import Sowstone

// Stands in for a page that has nothing on it yet: a scene, what will come here, and the way to begin.
ScrollColumn {
    id: root

    // Its file in images/scenes.
    required property string scene
    property string title
    property string message
    // Without it there is no button.
    property string action: qsTr("Play a game")
    property string actionIcon: "play"

    signal triggered

    implicitWidth: maximumWidth
    maximumWidth: Theme.px(560)
    spacing: Theme.smallGap
    fills: true

    Item {
        Layout.fillHeight: true
    }
    Picture {
        name: root.visible ? "scenes/" + root.scene : ""
        size: Theme.space(210 / Theme.textScale)
        aspect: 1.6
        Layout.minimumHeight: size
        Layout.alignment: Qt.AlignHCenter
    }
    Title {
        visible: text !== ""
        text: root.title
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        text: root.message
        color: Theme.mutedText
        font.pixelSize: Theme.px(17)
        horizontalAlignment: Text.AlignHCenter
    }
    AppButton {
        visible: text !== ""
        text: root.action
        iconName: root.actionIcon
        highlighted: true
        focus: visible
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: Theme.gap
        Layout.bottomMargin: Theme.smallGap
        onClicked: root.triggered()
    }
    Item {
        Layout.fillHeight: true
    }
}
