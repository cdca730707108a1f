import QtQuick
import Sowstone

// A page of `StudyView`, with its children in a column. It takes the keyboard as it opens.
FocusScope {
    id: root

    required property GameController game
    readonly property Commentary words: Commentary {
        game: root.game
    }
    default property alias items: column.items

    width: parent?.width ?? 0
    height: parent?.height ?? 0
    focus: true

    data: BodyColumn {
        id: column
    }
}
