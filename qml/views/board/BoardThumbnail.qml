import QtQuick
import Sowstone

// The start of a game in miniature.
Wood {
    id: root

    required property string rules

    // Of its width to its height.
    readonly property real aspect: (board.size.width + 2 * margin) / (board.size.height + 2 * margin)

    miniature: true
    board: ExampleBoard {
        rules: root.rules
    }
}
