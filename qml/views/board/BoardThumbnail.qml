import QtQuick
import Sowstone

// The start of a game in miniature, on the colour of its own setting.
Rectangle {
    id: root

    required property string rules
    readonly property TableSetting setting: TableSetting {
        rules: root.rules
        light: Theme.setting.light
    }

    radius: Theme.space(9)
    color: Theme.pick(Qt.lighter(setting.cloth, 1.25), setting.cloth, "transparent")

    Wood {
        // Of its width to its height.
        readonly property real aspect: (board.size.width + 2 * margin) / (board.size.height + 2 * margin)

        anchors.centerIn: parent
        width: Math.round(Math.min(root.width, root.height * aspect))
        height: Math.round(width / aspect)
        miniature: true
        board: ExampleBoard {
            rules: root.rules
        }
    }
}
