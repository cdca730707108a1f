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
        viewer: Profiles.current
        // A preview would give the counts away.
        previews: App.settings.previewsMoves && App.settings.showsCounts
        paused: !root.boardShown
        board.pace: App.pace
        onOpened: {
            Profiles.noteGame(root.game);
            views.showBoard();
        }
        onBegun: Profiles.noteSetup(root.game)
        onRecordFound: record => views.openStudy(record, Study.Moves, -1)
        onGameNotFound: noticeBar.warn(qsTr("That game could not be opened."))
        onLearningWanted: rules => App.learner.need(rules)
        onTablesWanted: rules => App.tables.need(rules)
    }
    readonly property RemotePlay remote: RemotePlay {
        game: root.game
        onDeclined: noticeBar.confirm(qsTr("Your offer was declined."))
    }
    readonly property Navigator navigator: views
    readonly property Page view: views.currentItem as Page
    readonly property bool boardShown: views.boardShown
    // A game with another machine goes on behind any other page.
    readonly property bool showsGameBar: !boardShown && views.boardPage !== null && (game.linked || remote.news !== "" || game.remote && !endSeen)
    readonly property real gameId: game.gameId
    property bool endSeen: false
    readonly property Item focused: Window.activeFocusItem

    // A board does not move for trouble, but any other page makes way.
    readonly property bool pushesPage: (noticeBar.lasting !== "" || noticeBar.errors.length > 0) && !view?.presenter
    readonly property real errorRoom: pushesPage ? noticeBar.y + noticeBar.height : 0
    // A game's board asks in its own voice.
    readonly property bool offersTables: App.tables.question !== "" && !boardShown
    readonly property real offerRoom: offersTables ? offers.height : 0
    // Whether the first frame has been drawn.
    property bool warm: false

    signal quitRequested
    signal fileRequested(file: url)

    // To name its type here would load it with the first frame.
    function warmUp(): void {
        if (!warm) {
            warm = true;
            deferred.setSource("DeferredUi.qml", { navigator: views, notices: noticeBar, shell: root });
        }
    }

    function openFile(file: url): void {
        warmUp();
        fileRequested(file);
    }

    // As `QuitGuard.mayQuit`.
    function mayQuit(): bool {
        return quitGuard.mayQuit();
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

    color: Theme.table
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
    // A page of no game keeps the setting of the one that it has opened over.
    Binding {
        target: Theme
        property: "rules"
        when: (root.view?.shownRules ?? "") !== ""
        value: root.view?.shownRules ?? ""
        restoreMode: Binding.RestoreNone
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
            noticeBar.errors = [];
            if (!root.view.presenter) {
                root.game.close();
                views.goHome();
            }
        }

        function onAnnounce(text: string): void {
            announcer.say(text);
        }
    }

    onGameIdChanged: Profiles.noteSaved(game)

    QuitGuard {
        id: quitGuard

        game: root.game
        onQuitRequested: root.quitRequested()
    }

    Handler { command: Commands.quit; onTriggered: quitGuard.quit() }
    Handler { command: Commands.quitByLetter; onTriggered: quitGuard.quit() }
    Handler { command: Commands.home; enabled: !root.game.linked || !root.boardShown; onTriggered: views.leaveForHome() }
    Handler { command: Commands.leaderboard; onTriggered: views.openLeaderboard(root.view.presenter?.rules ?? "") }
    Handler { command: Commands.progress; onTriggered: views.open(Navigator.Progress) }
    Handler { command: Commands.savedGames; onTriggered: views.open(Navigator.Games) }
    Handler { command: Commands.join; onTriggered: views.openJoin(Profiles.current) }
    Handler { command: Commands.tournaments; onTriggered: views.open(Navigator.Tournaments) }
    Handler { command: Commands.editor; onTriggered: views.openEditor(root.view.presenter?.rules ?? Profiles.rules, root.view.presenter?.position ?? "") }
    Handler { command: Commands.settings; onTriggered: views.open(Navigator.Settings) }
    Handler { command: Commands.showKeys; onTriggered: views.open(Navigator.Keys) }
    Handler { command: Commands.about; onTriggered: views.open(Navigator.About) }
    Handler { command: Commands.fullScreen; onTriggered: App.settings.fullScreen = !App.settings.fullScreen }

    Handler {
        command: Commands.sound
        onTriggered: {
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

    Tabletop {
        objectName: "tabletop"
        anchors.fill: parent
        setting: root.warm && Theme.look !== Settings.HighContrast ? Theme.setting : null
        grain: Theme.windowScale
    }

    Navigator {
        id: views

        objectName: "navigator"
        // What stays for long must not cover a clock or a pit.
        anchors { fill: parent; topMargin: root.errorRoom + root.offerRoom }
        anchors.bottomMargin: root.showsGameBar ? gameBar.height : 0
        focus: true
        game: root.game
        remote: root.remote
        warm: root.warm
    }

    Loader {
        id: deferred

        anchors.fill: parent
    }

    NoticeBar {
        id: noticeBar

        // It would leave only scraps of a name plate and a title in sight.
        readonly property bool spansHeader: overBoard && implicitWidth > 0.5 * root.width

        objectName: "notices"
        width: spansHeader ? root.width - 2 * Theme.gap : Math.min(implicitWidth, root.width - 2 * Theme.gap)
        height: Math.max(implicitHeight, spansHeader ? Theme.plateHeight : 0)
        lasting: App.saver.error !== "" ? App.saver.error + " " + qsTr("Your moves are kept in memory, and saved as soon as they can be.")
            : longRepair.shown ? qsTr("Your games are being upgraded or rescued. You can play meanwhile.") : ""
        overBoard: Boolean(root.view?.presenter)
        anchors { horizontalCenter: parent.horizontalCenter; top: parent.top }
        anchors.topMargin: (overBoard ? Theme.space(12) : Theme.gap) + (root.pushesPage ? 0 : root.offerRoom)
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
                onBoardRequested: views.returnToBoard()
            }
        }
    }

    Column {
        id: offers

        anchors { left: parent.left; right: parent.right; top: parent.top; topMargin: root.errorRoom }

        Repeater {
            model: root.offersTables ? 1 : 0

            TablesOffer {
                width: offers.width
            }
        }
    }
}
