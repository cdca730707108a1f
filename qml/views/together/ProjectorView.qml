import QtQuick
import Sowstone

// The projector's picture in the main window, which fills the screen meanwhile.
Page {
    id: root

    required property string tournament
    property bool wasFullScreen: true

    shownRules: screen.projector.rules
    Component.onCompleted: {
        wasFullScreen = App.settings.fullScreen;
        App.settings.fullScreen = true;
    }
    Component.onDestruction: App.settings.fullScreen = App.settings.fullScreen && wasFullScreen

    ProjectorScreen {
        id: screen

        anchors.fill: parent
        tournament: root.tournament
        focus: true
        onCloseRequested: root.close()
    }
}
