import QtQuick
import Sowstone

// A `Shortcut` that also works on keyboards without Latin letters.
QtObject {
    id: root

    property var keys: []
    property bool enabled: true
    property bool inPopups: false

    signal activated

    readonly property Connections listener: Connections {
        target: Keyboard
        enabled: root.enabled

        function onPressed(keys: string, inPopup: bool): void {
            if ((root.inPopups || !inPopup) && root.keys.indexOf(keys) >= 0) {
                root.activated();
            }
        }
    }
}
