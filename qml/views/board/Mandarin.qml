import QtQuick
import Sowstone

// The large stone of a square: there, or beside the store of whoever has captured it. Other cells show nothing.
Image {
    id: root

    required property rect mandarinArea
    required property bool mandarinShown
    required property int status
    required property real unit
    // What a captured one is labelled with, unless it is 0.
    property int worth: 0
    property int tilt: 0
    property bool travels: false

    // In board units, so that resizing the window animates nothing.
    property real across: mandarinArea.x
    property real down: mandarinArea.y
    readonly property int flightMs: 500 * App.pace

    objectName: "mandarin"
    visible: mandarinShown
    x: across * unit
    y: down * unit
    width: Math.round(mandarinArea.width * unit)
    height: Math.round(mandarinArea.height * unit)
    sourceSize { width: root.width; height: root.height }
    source: width > 0 ? "../../images/stones/mandarin.svg" : ""

    Chip {
        anchors { horizontalCenter: parent.horizontalCenter; verticalCenter: parent.bottom; verticalCenterOffset: -height / 2 }
        visible: root.worth > 0 && root.mandarinShown && root.status !== BoardModel.Mandarin
        height: Math.max(0.2 * root.unit, Theme.space(15))
        rotation: root.tilt
        text: root.worth
        color: Theme.gainMark
    }

    Behavior on across {
        enabled: root.travels
        NumberAnimation { duration: root.flightMs; easing.type: Easing.OutSine }
    }
    Behavior on down {
        enabled: root.travels
        NumberAnimation { duration: root.flightMs; easing.type: Easing.InOutSine }
    }
}
