import QtQuick
import Sowstone

// The projector's picture in a window of its own, so that results can be entered while the room looks on.
Window {
    id: root

    required property string tournament

    // It fills any screen other than the one of that name.
    function present(ownScreen: string): void {
        const other = Array.from(Application.screens).find(one => one.name !== ownScreen);
        if (visible) {
            requestActivate();
        } else if (other) {
            screen = other;
            x = other.virtualX;
            y = other.virtualY;
            showFullScreen();
        } else {
            show();
        }
    }

    width: 960
    height: 540
    minimumWidth: 480
    minimumHeight: 360
    title: picture.projector.name
    color: Theme.table

    ProjectorScreen {
        id: picture

        anchors.fill: parent
        visible: root.visible
        tournament: root.tournament
        focus: true
        LayoutMirroring.enabled: App.rightToLeft
        LayoutMirroring.childrenInherit: true
        Keys.onEscapePressed: root.close()
        onCloseRequested: root.close()

        TapHandler {
            onDoubleTapped: root.visibility === Window.FullScreen ? root.showNormal() : root.showFullScreen()
        }
    }
}
