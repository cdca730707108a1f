import QtQuick
import Sowstone

// The start of a game in miniature.
Wood {
    id: root

    required property string rules

    stoneDots: Theme.badgeText
    board: ExampleBoard {
        rules: root.rules
    }
}
