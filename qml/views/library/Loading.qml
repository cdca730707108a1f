import QtQuick
import Sowstone

// In place of a list that the library has not answered for yet.
AppText {
    id: root

    required property bool waiting

    anchors.centerIn: parent
    visible: patience.shown
    text: qsTr("Reading your games…")
    color: Theme.mutedText
    onVisibleChanged: if (visible) App.announce(text)

    Patience {
        id: patience

        waiting: root.waiting
    }
}
