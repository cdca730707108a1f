import QtQuick
import Sowstone

// Carries out a `Command` while it is visible and enabled.
Item {
    id: root

    required property Command command
    readonly property bool active: visible && enabled

    signal triggered

    function enlist(): void {
        if (active || command.handler === root) {
            command.handler = active ? root : null;
        }
    }

    onActiveChanged: enlist()
    Component.onCompleted: enlist()

    Connections {
        target: root.command
        enabled: root.active

        function onTriggered(): void {
            root.triggered();
        }
    }

    Connections {
        target: Keyboard
        enabled: root.active

        function onPressed(keys: string, inPopup: bool, repeated: bool): void {
            if (root.command.keys.indexOf(keys) >= 0 && (root.command.worksInPopups || !inPopup) && (root.command.repeats || !repeated)
                    && Keyboard.claim()) {
                root.triggered();
            }
        }
    }
}
