pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Everything inside the window: the game, the views, the notices, and the keys that work everywhere.
Rectangle {
    id: root

    readonly property GameController game: GameController {
        library: App.library
        saver: App.saver
        settings: App.settings
        // A preview would give the counts away.
        previews: App.settings.previewsMoves && App.settings.showsCounts
        paused: !root.boardShown
        board.pace: App.pace
        onOpened: views.showBoard()
        onGameNotFound: noticeBar.warn(qsTr("That game could not be opened."))
        onTablesWanted: rules => App.tables.need(rules)
    }
    readonly property RemotePlay remote: RemotePlay {
        game: root.game
        onDeclined: noticeBar.confirm(qsTr("Your offer was declined."))
    }
    readonly property Item view: views.currentItem
    readonly property bool boardShown: views.boardShown
    // A game with another machine goes on behind any other page.
    readonly property bool showsGameBar: !boardShown && views.boardBeneath && (game.linked || remote.news !== "" || game.remote && !endSeen)
    property bool endSeen: false
    readonly property Item focused: Window.activeFocusItem

    readonly property real troubleRoom: noticeBar.lasting === "" ? 0 : noticeBar.y + noticeBar.height
    property bool quitsAnyway: false
    property bool quitsOnceSaved: false
    property bool timeIsKept: false
    // An `Errands`. To name that type here would load it with the first frame.
    property Clerk clerk
    readonly property bool warm: clerk !== null

    signal quitRequested

    function errands(): Clerk {
        clerk = clerk ?? Qt.createComponent("Errands.qml").createObject(root, { shell: root, navigator: views }) as Clerk;
        return clerk;
    }

    function showHome(): void {
        views.showHome();
    }

    function openFile(file: url): void {
        errands().openFile(file);
    }

    // While moves are still to be saved it says no, and `quitRequested` follows once they are, or may be lost.
    function mayQuit(): bool {
        // Only once, since each answer is followed by the same question, and by then more time has passed.
        if (!timeIsKept) {
            timeIsKept = true;
            game.keepTime();
        }
        if (quitsAnyway || App.saver.idle) {
            return true;
        }
        quitsOnceSaved = true;
        App.saver.retry();
        return false;
    }

    function quit(): void {
        if (mayQuit()) {
            quitRequested();
        }
    }

    function reclaimFocus(): void {
        view?.forceActiveFocus();
        if (focused !== null && !focused.visible) {
            view?.nextItemInFocusChain().forceActiveFocus();
        }
    }

    // The innermost view around `item` decides. A menu or a dialog is in none.
    function takesLetters(item: Item): bool {
        return item !== null && ((item as Page)?.takesLetters ?? takesLetters(item.parent));
    }

    gradient: Gradient {
        GradientStop { position: 0; color: Theme.tableTop }
        GradientStop { position: 1; color: Theme.tableBottom }
    }

    LayoutMirroring.enabled: App.rightToLeft
    LayoutMirroring.childrenInherit: true

    Binding {
        target: Theme
        property: "windowWidth"
        value: root.width
    }
    Binding {
        target: Theme
        property: "windowHeight"
        value: root.height
    }
    Binding {
        target: Keyboard
        property: "lettersAct"
        value: root.takesLetters(root.focused)
    }
    Connections {
        target: Keyboard

        function onStrayed(): void {
            //: Typing went on after a text field had lost the keyboard
            noticeBar.confirm(qsTr("You are no longer typing in a field. Press Esc to use letters as shortcuts."));
        }
    }
    // A menu or a dialog that closes leaves the keyboard with nobody, and so does a control that goes away.
    Timer {
        running: root.focused !== null && (root.focused === root.Window.contentItem || !root.focused.visible)
        interval: 0
        onTriggered: root.reclaimFocus()
    }
    Connections {
        target: App

        function onNotice(sentence: string): void {
            noticeBar.warn(sentence);
        }
        function onInform(text: string): void {
            noticeBar.confirm(text);
        }
        // A game in hand goes on, and is saved in the restored library. Any list shows what is no longer there.
        function onRestored(): void {
            noticeBar.troubles = [];
            if (!views.gameShown) {
                root.game.close();
                views.showHome();
            }
        }

        function onAnnounce(text: string): void {
            announcer.say(text);
        }
    }

    Hotkey {
        keys: ["Q", "Ctrl+Q"]
        inPopups: true
        onActivated: root.quit()
    }
    Hotkey {
        keys: ["L"]
        onActivated: views.open(Navigator.Leaderboard)
    }
    Hotkey {
        keys: ["?", "F1"]
        onActivated: views.open(Navigator.Keys)
    }
    Hotkey {
        keys: ["F11"]
        inPopups: true
        onActivated: App.settings.fullScreen = !App.settings.fullScreen
    }
    Hotkey {
        keys: ["S"]
        onActivated: {
            App.settings.muted = !App.settings.muted;
            noticeBar.confirm(App.settings.muted ? qsTr("Sound is off.") : qsTr("Sound is on."));
        }
    }

    Announcer {
        id: announcer

        objectName: "announcer"
        width: 1
        height: 1
        Accessible.role: Accessible.Notification
        Accessible.name: text

        // Orca reads a notification's labels, and not its name.
        Item {
            anchors.fill: parent
            Accessible.role: Accessible.StaticText
            Accessible.name: announcer.text
        }
    }

    Navigator {
        id: views

        // What stays for long must not cover a clock or a pit.
        anchors { fill: parent; topMargin: root.troubleRoom + (App.tables.question === "" ? 0 : offers.height) }
        anchors.bottomMargin: root.showsGameBar ? gameBar.height : 0
        focus: true
        game: root.game
        remote: root.remote
        notices: noticeBar
        warm: root.warm
        onOpenFileRequested: root.errands().openDialog()
        onFileGameChosen: index => root.errands().openGame(index)
        onMenuRequested: button => root.errands().showMenu(button)
    }

    NoticeBar {
        id: noticeBar

        objectName: "notices"
        width: Math.min(implicitWidth, root.width - 2 * Theme.gap)
        lasting: App.saver.error !== "" ? App.saver.error + " " + qsTr("Your moves are kept in memory, and saved as soon as they can be.")
            : longRepair.shown ? qsTr("Your games are being upgraded or rescued. You can play meanwhile.") : ""
        anchors { horizontalCenter: parent.horizontalCenter; top: parent.top; topMargin: Theme.gap }
    }

    Connections {
        target: App.library

        function onMessageOutdated(sentence: string): void {
            noticeBar.withdraw(sentence);
        }
    }
    Patience {
        id: longRepair

        waiting: App.library.repairing
    }

    Connections {
        target: App.saver

        function onAttempted(): void {
            if (root.quitsOnceSaved && App.saver.idle) {
                root.quitsOnceSaved = false;
                root.quitRequested();
            } else if (root.quitsOnceSaved && App.saver.error !== "") {
                root.quitsOnceSaved = false;
                root.timeIsKept = false;
                root.errands().askBeforeQuitting();
            }
        }
        function onErrorChanged(): void {
            if (App.saver.error === "" && !root.quitsAnyway) {
                noticeBar.confirm(qsTr("Every move is saved now."));
            }
        }
    }

    Binding {
        target: root
        property: "endSeen"
        when: root.boardShown
        value: !root.game.linked
        restoreMode: Binding.RestoreNone
    }
    Column {
        id: gameBar

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }

        Repeater {
            model: root.showsGameBar ? 1 : 0

            NetworkBar {
                width: gameBar.width
                radius: 0
                remote: root.remote
                awayFromBoard: true
                onBoardRequested: views.unwind()
            }
        }
    }

    Column {
        id: offers

        anchors { left: parent.left; right: parent.right; top: parent.top; topMargin: root.troubleRoom }

        Repeater {
            model: App.tables.question === "" ? 0 : 1

            TablesOffer {
                width: offers.width
            }
        }
    }
}
