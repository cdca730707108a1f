import QtQuick
import Sowstone

Window {
    id: root

    // From the command line.
    property string startRules
    property string startSouth
    property string startNorth
    property string startFile

    width: Math.min(1280, Math.round(0.94 * Screen.width))
    height: Math.min(720, Math.round(0.9 * Screen.height))
    minimumWidth: 800
    minimumHeight: 500
    visible: true
    title: "Sowstone"
    color: Theme.tableBottom

    // For Qt's own file dialog, which is shown where the system has none.
    palette {
        window: Theme.panel
        windowText: Theme.text
        base: Theme.sunken
        alternateBase: Theme.panel
        text: Theme.text
        button: Theme.mutedText
        buttonText: Theme.tableBottom
        light: Theme.raised
        dark: Theme.line
        highlight: Theme.hovered
        highlightedText: Theme.text
    }

    Component.onCompleted: {
        if (startRules !== "") {
            shell.game.start(startRules, startSouth, startNorth, true);
        } else {
            shell.showNewGame();
        }
        if (startFile !== "") {
            shell.openFile(startFile);
        }
    }

    Shell {
        id: shell

        anchors.fill: parent
        onQuitRequested: Qt.quit()
    }
}
