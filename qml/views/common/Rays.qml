import QtQuick
import Sowstone

// Shines from behind its parent.
Picture {
    property bool shining: true

    z: -1
    anchors.centerIn: parent
    name: shining ? "badges/rays" : ""
    size: 1.5 * parent.width
}
