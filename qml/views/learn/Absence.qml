import QtQuick
import Sowstone

// Stands in the middle of a view that has no puzzle to show yet, and says why.
EmptyState {
    objectName: "absence"
    anchors.fill: parent
    visible: message !== ""
    scene: "search"
    action: ""
    onMessageChanged: App.announce(message)
}
