pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Sowstone

// Everything inside the window: the game, the stack of views, and the keys that work in all of them.
Rectangle {
    id: root

    readonly property GameController game: GameController {
        library: App.library
        paused: !root.onBoard
        board.pace: App.pace
        onOpened: root.showBoard()
    }
    readonly property Item view: stack.currentItem
    readonly property bool onBoard: view instanceof BoardView
    readonly property Item focused: Window.activeFocusItem
    readonly property bool typing: focused instanceof TextInput

    signal quitRequested

    function showNewGame(): void {
        stack.replace(null, newGameView);
    }

    function showBoard(): void {
        if (stack.get(0) instanceof BoardView) {
            stack.pop(null);
        } else {
            stack.replace(null, boardView);
        }
    }

    function reclaimFocus(): void {
        if (focused === Window.contentItem) {
            view?.forceActiveFocus();
        }
    }

    function openMenu(button: Item): void {
        menu.parent = button;
        menu.open();
    }

    function openSettings(): void {
        stack.push(settingsView);
    }

    function openRules(rules: string): void {
        stack.push(rulesView, { rules });
    }

    gradient: Gradient {
        GradientStop { position: 0; color: Theme.tableTop }
        GradientStop { position: 1; color: Theme.tableBottom }
    }

    onViewChanged: view?.forceActiveFocus()
    // A menu or a dialog that closes leaves the keyboard with nobody.
    onFocusedChanged: if (focused === Window.contentItem) Qt.callLater(reclaimFocus)
    Component.onCompleted: notices.warn(App.earlyTrouble())

    Binding {
        target: Theme
        property: "scale"
        // In steps, so that dragging the window's edge does not lay out all text anew at every pixel.
        value: Math.max(0.8, Math.floor(20 * Math.min(root.width / 1280, root.height / 720)) / 20)
    }
    Connections {
        target: App

        function onNotice(sentence: string): void {
            notices.warn(sentence);
        }
    }

    Shortcut {
        sequence: "Q"
        context: Qt.ApplicationShortcut
        enabled: !root.typing
        onActivated: root.quitRequested()
    }
    Shortcut {
        sequence: "Ctrl+Q"
        context: Qt.ApplicationShortcut
        onActivated: root.quitRequested()
    }

    T.StackView {
        id: stack

        anchors.fill: parent
        focus: true
    }

    NoticeBar {
        id: notices

        objectName: "notices"
        anchors { horizontalCenter: parent.horizontalCenter; top: parent.top; topMargin: Theme.gap }
    }

    AppMenu {
        id: menu

        x: parent.width - width

        AppMenuItem {
            text: qsTr("Settings")
            onTriggered: root.openSettings()
        }
        AppMenuItem {
            text: qsTr("Quit")
            keys: "Q"
            onTriggered: root.quitRequested()
        }
    }

    Component {
        id: newGameView

        NewGameView {
            game: root.game
            onRulesRequested: rules => root.openRules(rules)
            onDifficultyRequested: choice => stack.push(difficultyView, { choice })
            onSettingsRequested: root.openSettings()
            onMenuRequested: button => root.openMenu(button)
        }
    }
    Component {
        id: boardView

        BoardView {
            game: root.game
            onNewGameRequested: root.showNewGame()
            onRulesRequested: root.openRules(game.rules)
            onMenuRequested: button => root.openMenu(button)
        }
    }
    Component {
        id: difficultyView

        DifficultyView {
            onClosed: stack.pop()
        }
    }
    Component {
        id: rulesView

        RulesView {
            onClosed: stack.pop()
        }
    }
    Component {
        id: settingsView

        SettingsView {
            onClosed: stack.pop()
        }
    }
}
