import QtQuick
import Sowstone

// Shown only while endgame tables are being built.
Column {
    id: root

    visible: App.tables.building
    spacing: Theme.px(3)

    AppText {
        id: label

        text: qsTr("Building endgame tables: %1%").arg(App.tables.percent)
        color: Theme.mutedText
        font.pixelSize: Theme.px(13)
    }
    Rectangle {
        width: label.width
        height: Theme.px(3)
        color: Theme.line

        Rectangle {
            width: parent.width * App.tables.percent / 100
            height: parent.height
            color: Theme.accent
        }
    }
}
