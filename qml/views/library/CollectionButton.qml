pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Chooses the collection whose games are shown. Its owner sets `current`, which is empty for all games, and answers `picked`.
MenuButton {
    id: root

    required property CollectionList collections
    required property string current

    signal picked(name: string)

    //: Named sets of saved games
    text: qsTr("Collections")
    iconName: "book"
    flat: true
    Accessible.description: current

    AppMenuItem {
        text: qsTr("All games")
        checked: root.current === ""
        onTriggered: root.picked("")
    }
    Repeater {
        model: root.menuShown ? root.collections.names : []

        AppMenuItem {
            required property string modelData
            required property int index

            text: modelData
            checked: modelData === root.current
            opensGroup: index === 0
            onTriggered: root.picked(modelData)
        }
    }
}
