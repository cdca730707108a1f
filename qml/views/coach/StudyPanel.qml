import QtQuick
import Sowstone

// A page of `StudyView`, with its children in a column. It takes the keyboard whenever it is shown.
FocusScope {
    id: root

    required property BoardPresenter game
    required property bool shown
    readonly property Commentary words: Commentary {
        game: root.game
    }
    default property alias items: column.items

    width: parent?.width ?? 0
    height: parent?.height ?? 0
    visible: shown
    focus: shown

    data: BodyColumn {
        id: column
    }
}
