import QtQuick
import Sowstone

// Keeps a window and the settings in step: its size, and whether it is maximised or fills the screen.
Item {
    id: root

    required property Window window
    readonly property bool fullScreen: App.settings.fullScreen

    // Shows the window as it was left.
    function restore(): void {
        applySize();
        applyState();
    }

    function applySize(): void {
        const left = Qt.size(App.settings.windowWidth, App.settings.windowHeight);
        const known = left.width > 0 && left.height > 0;
        window.width = Math.max(window.minimumWidth, known ? Math.min(left.width, Screen.width) : Math.min(1280, 0.94 * Screen.width));
        window.height = Math.max(window.minimumHeight, known ? Math.min(left.height, Screen.height) : Math.min(720, 0.9 * Screen.height));
    }

    function applyState(): void {
        window.visibility = fullScreen ? Window.FullScreen : App.settings.maximised ? Window.Maximized : Window.Windowed;
        // A window that opened in full screen has no size of its own to go back to.
        if (window.visibility === Window.Windowed) {
            applySize();
        }
    }

    function remember(): void {
        const state = window.visibility;
        if (state === Window.Windowed) {
            App.settings.windowWidth = window.width;
            App.settings.windowHeight = window.height;
        }
        if (state === Window.Windowed || state === Window.Maximized) {
            App.settings.maximised = state === Window.Maximized;
        }
        if (state !== Window.Minimized && state !== Window.Hidden) {
            App.settings.fullScreen = state === Window.FullScreen;
        }
    }

    onFullScreenChanged: if (window.visible) applyState()

    // The size and the state change one after the other, and a dragged edge many times.
    Timer {
        id: settling

        interval: 400
        onTriggered: root.remember()
    }
    Connections {
        target: root.window
        enabled: root.window.visible

        function onWidthChanged(): void {
            settling.restart();
        }
        function onHeightChanged(): void {
            settling.restart();
        }
        function onWindowStateChanged(): void {
            settling.restart();
        }
    }
    Connections {
        target: Application
        enabled: settling.running

        function onAboutToQuit(): void {
            root.remember();
        }
    }
}
