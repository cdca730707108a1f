import QtQuick
import QtQuick.Layouts
import Sowstone

// The position that a new game will begin from, when that is not the usual start.
ColumnLayout {
    id: root

    required property string rules
    required property string position

    signal dropped

    spacing: Theme.gap

    RulesChoice {
        id: choice

        rules: root.rules
    }
    Paragraph {
        text: (root.position.endsWith("S") ? qsTr("%1 from this position, with the bottom row to move. It will not be rated.")
                                           : qsTr("%1 from this position, with the top row to move. It will not be rated.")).arg(choice.title)
    }
    Board {
        southName: qsTr("South")
        northName: qsTr("North")
        board: ExampleBoard {
            rules: root.rules
            start: root.position
        }
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.space(220)
    }
    AppButton {
        text: qsTr("Use the usual start")
        Layout.alignment: Qt.AlignHCenter
        onClicked: root.dropped()
    }
}
