import QtQuick
import QtQuick.Layouts
import Sowstone

// Stands in for a list that has nothing in it yet, and offers a game.
ScrollColumn {
    id: root

    property string iconName
    property string title
    property string message

    signal playRequested

    width: parent.width
    height: Math.min(implicitHeight, parent.height)
    maximumWidth: Theme.px(520)

    Rectangle {
        implicitWidth: Theme.space(112)
        implicitHeight: implicitWidth
        radius: width / 2
        color: Theme.panel
        border.color: Theme.line
        Layout.alignment: Qt.AlignHCenter

        Icon {
            anchors.fill: parent
            anchors.margins: Theme.space(26)
            name: root.iconName
            color: Theme.accent
        }
    }
    Paragraph {
        text: root.title
        font.pixelSize: Theme.titleFont
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        text: root.message
        color: Theme.mutedText
        horizontalAlignment: Text.AlignHCenter
    }
    AppButton {
        text: qsTr("Play a game")
        iconName: "play"
        highlighted: true
        focus: root.visible
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: Theme.smallGap
        onClicked: root.playRequested()
    }
}
