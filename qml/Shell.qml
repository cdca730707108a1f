import QtQuick
import Sowstone

// Everything inside the window: the game, the views, the notices, and the keys that work everywhere.
Rectangle {
    id: root

    readonly property GameController game: GameController {
        library: App.library
        paused: !root.boardShown
        board.pace: App.pace
        onOpened: views.showBoard()
        onTablesWanted: rules => App.tables.need(rules)
    }
    readonly property Item view: views.currentItem
    readonly property bool boardShown: views.boardView !== null
    readonly property bool typing: Window.activeFocusItem instanceof TextInput

    signal quitRequested

    function showNewGame(): void {
        views.showNewGame({});
    }

    function openFile(file: url): void {
        recordActions.openFile(file);
    }

    gradient: Gradient {
        GradientStop { position: 0; color: Theme.tableTop }
        GradientStop { position: 1; color: Theme.tableBottom }
    }

    Component.onCompleted: noticeBar.warn(App.earlyTrouble())

    Binding {
        target: Theme
        property: "scale"
        // In steps, so that dragging the window's edge does not lay out all text anew at every pixel.
        value: Math.max(0.8, Math.floor(20 * Math.min(root.width / 1280, root.height / 720)) / 20)
    }
    // A menu or a dialog that closes leaves the keyboard with nobody.
    Timer {
        running: root.Window.activeFocusItem === root.Window.contentItem
        interval: 0
        onTriggered: root.view?.forceActiveFocus()
    }
    Connections {
        target: App

        function onNotice(sentence: string): void {
            noticeBar.warn(sentence);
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
    Shortcut {
        sequence: "L"
        enabled: !root.typing
        onActivated: views.open("Leaderboard", {})
    }

    Navigator {
        id: views

        anchors.fill: parent
        focus: true
        game: root.game
        notices: noticeBar
        onOpenFileRequested: recordActions.openDialog()
        onFileGameChosen: index => recordActions.openGame(index)
        onMenuRequested: button => {
            menu.parent = button;
            menu.open();
        }
    }

    RecordActions {
        id: recordActions

        anchors.fill: parent
        game: root.game
        boardShown: root.boardShown
        typing: root.typing
        onChoiceNeeded: file => views.open("FileGames", { file })
        onConfirmed: sentence => noticeBar.confirm(sentence)
        onTroubled: sentence => noticeBar.warn(sentence)
    }

    NoticeBar {
        id: noticeBar

        objectName: "notices"
        anchors { horizontalCenter: parent.horizontalCenter; top: parent.top; topMargin: Theme.gap }
    }

    MainMenu {
        id: menu

        navigator: views
        records: recordActions
        onQuitRequested: root.quitRequested()
    }
}
