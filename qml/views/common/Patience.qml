import QtQuick

// Tells a wait that is worth a word from one that is over before it could be read.
Timer {
    required property bool waiting
    property bool shown: false

    interval: 400
    running: waiting && !shown
    onTriggered: shown = true
    onWaitingChanged: shown = false
}
