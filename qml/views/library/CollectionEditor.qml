import QtQuick
import Sowstone

// The button for renaming and removing a collection, and its questions.
MenuButton {
    id: root

    required property CollectionList collections
    required property string name
    readonly property CollectionDialog renaming: CollectionDialog {
        collections: root.collections
        name: root.name
        title: qsTr("Rename")
        onNamed: typed => root.collections.rename(root.name, typed)
    }
    readonly property AppDialog removal: AppDialog {
        title: qsTr("Remove %1?").arg(root.name)
        //: Of a collection that is removed
        message: qsTr("Its games are kept.")
        acceptText: qsTr("Remove")
        dangerous: true
        onAccepted: root.collections.remove(root.name)
    }

    text: qsTr("Edit collection")
    iconName: "pencil"
    flat: true

    AppMenuItem {
        text: root.renaming.title
        onTriggered: root.renaming.open()
    }
    AppMenuItem {
        text: root.removal.acceptText
        onTriggered: root.removal.open()
    }
}
