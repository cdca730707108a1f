import QtQuick
import QtQuick.Layouts
import Sowstone

// How far the computer has come in learning a game, with a way to stop it.
RowLayout {
    id: root

    property alias alignment: line.alignment

    spacing: Theme.smallGap

    ProgressLine {
        id: line

        percent: App.learner.percent
        text: qsTr("The computer is practising this game: %1%").arg(percent)
        Layout.fillWidth: true
    }
    IconButton {
        objectName: "stopLearning"
        text: qsTr("Stop learning")
        iconName: "close"
        onClicked: App.learner.stop()
    }
}
