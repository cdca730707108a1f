import QtQuick
import Sowstone

Window {
    id: root

    // From the command line.
    property string startRules
    property string startSouth
    property string startNorth
    property string startSouthEngine
    property string startNorthEngine
    property string startClock
    property string startFile

    minimumWidth: 480
    minimumHeight: 500
    title: "Sowstone"
    color: Theme.table
    LayoutMirroring.enabled: App.rightToLeft
    LayoutMirroring.childrenInherit: true

    // For Qt's own file dialog, which is shown where the system has none.
    palette {
        window: Theme.panel
        windowText: Theme.text
        base: Theme.sunken
        alternateBase: Theme.panel
        text: Theme.text
        button: Theme.raised
        buttonText: Theme.text // the folder's path too, which lies on the window
        light: Theme.raised
        dark: Theme.line
        highlight: Theme.hovered
        highlightedText: Theme.text
    }

    onClosing: close => close.accepted = shell.mayQuit()
    Component.onCompleted: {
        LayoutRepair.watch(root);
        memory.restore();
        shell.navigator.goHome();
        if (startRules !== "") {
            App.notice(shell.game.begin(firstGame));
        }
        if (startFile !== "") {
            shell.openFile(startFile);
        }
    }

    GameSetup {
        id: firstGame

        rules: root.startRules
        south: root.startSouth + root.startSouthEngine === "" && root.startNorth !== Profiles.current ? Profiles.current : root.startSouth
        north: root.startNorth
        southEngine: root.startSouthEngine
        northEngine: root.startNorthEngine
        clock: root.startClock
    }

    // What is slow to make waits until the first frame is on the screen.
    Connections {
        target: root
        enabled: !shell.warm

        function onFrameSwapped(): void {
            afterFirstFrame.start();
        }
    }
    Timer {
        id: afterFirstFrame

        interval: 0
        onTriggered: shell.warmUp()
    }

    WindowMemory {
        id: memory

        window: root
    }
    Shell {
        id: shell

        anchors.fill: parent
        onQuitRequested: Qt.quit()
    }
}
