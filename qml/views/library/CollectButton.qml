pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Puts the games that are ticked into a collection, or takes them out of the `current` one.
MenuButton {
    id: root

    required property CollectionList collections
    required property GameSelection selection
    required property string current
    readonly property CollectionDialog naming: CollectionDialog {
        collections: root.collections
        title: qsTr("New collection")
        onNamed: typed => root.collections.add(typed, root.selection)
    }

    //: A named set of saved games
    text: qsTr("Collection")
    iconName: "book"

    AppMenuItem {
        text: qsTr("Take out of this collection")
        offered: root.current !== ""
        enabled: offered && root.available
        onTriggered: root.collections.takeOut(root.current, root.selection)
    }
    AppMenuItem {
        text: root.naming.title
        enabled: root.available
        onTriggered: root.naming.open()
    }
    Repeater {
        model: root.menuShown ? Array.from(root.collections.names).filter(name => name !== root.current) : []

        AppMenuItem {
            required property string modelData
            required property int index

            //: %1 is the name of a collection
            text: qsTr("Add to %1").arg(modelData)
            enabled: root.available
            opensGroup: index === 0
            onTriggered: root.collections.add(modelData, root.selection)
        }
    }
}
