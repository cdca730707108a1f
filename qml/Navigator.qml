pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The stack of views. Home or the board is at the bottom, and the others open over it.
ViewStack {
    id: root

    enum Route { About, Board, Clock, Difficulty, Editor, FileGames, Gallery, Games, Join, Keys, Leaderboard, Learn, NewGame, NewTournament, Player, Progress, Rules, Settings, Study, Tournament, Tournaments }
    enum Page { Moves, Review, Analysis, Explorer }
    enum Course { Catalogue, Lesson, Daily }

    required property GameController game
    required property RemotePlay remote
    required property NoticeBar notices
    // Whether the first frame has been drawn.
    required property bool warm
    readonly property int route: (currentItem as Page)?.route ?? -1
    readonly property bool boardShown: route === Navigator.Board
    property bool boardBeneath: false
    readonly property bool gameShown: boardShown || route === Navigator.Study
    // What the views are to show. Each is open at most once, so one set will do.
    property string rulesOfPage
    property PlayerChoice choice
    property GameSetup setup
    property GameFileList file
    property string playerName
    property string playerRules
    property string tournament
    property string editedRules
    property string editedPosition
    property string startPosition
    property bool startsWithFriend: false
    property int course: Navigator.Catalogue
    property string courseRules
    property bool studiesGame: false
    property int studiedPage: Navigator.Moves
    // In a review, the move to show; in an analysis, any but -1 begins the tree before the last turn.
    property int studiedMove: -1
    property string studiedRules
    property string studiedPosition
    // The list that the game on the board was chosen from, or -1; and where each list was left.
    property int listOfGame: -1
    property int listChosenFrom: -1
    readonly property ListPlace placeInGames: ListPlace {}
    readonly property ListPlace placeInFile: ListPlace {}
    readonly property ListPlace placeInPlayer: ListPlace {}
    readonly property GameCriteria criteria: GameCriteria {}
    // What has been said of the record that was opened last, until the player has left it.
    property string recordNotice
    // A `Routes`. To name that type here would load every view with the first.
    property Router router

    signal menuRequested(button: Item)
    signal openFileRequested
    signal fileGameChosen(index: int)

    // From the top, since a view may use objects of those beneath it.
    function unwind(): void {
        while (depth > 1) {
            pop();
        }
    }

    // To leave a game with another machine is to leave the network. Continue takes it up again.
    function showHome(): void {
        warnOfRecord("");
        unwind();
        replace(null, homeComponent);
        if (game.remote) {
            game.close();
        }
        boardBeneath = false;
    }

    function warnOfRecord(sentence: string): void {
        notices.withdraw(recordNotice);
        recordNotice = sentence;
        notices.warn(sentence);
    }

    // An empty `position` is the usual start.
    function openNewGame(rules: string, position: string, withFriend: bool): void {
        App.settings.lastRules = rules;
        startPosition = position;
        startsWithFriend = withFriend;
        showHome();
        open(Navigator.NewGame);
    }

    // The same form over the board of a network game, which stays connected.
    function openGameOffer(): void {
        startPosition = "";
        startsWithFriend = true;
        open(Navigator.NewGame);
    }

    // The person of the settings plays `computer`, with nothing to set up.
    function play(rules: string, computer: string, friendly: bool): void {
        quickGame.rules = rules;
        quickGame.north = computer.startsWith("cpu:rating") ? App.evenOpponent(quickGame.south, rules) : computer;
        quickGame.friendly = friendly;
        quickGame.clock = friendly ? "" : App.settings.clock;
        notices.warn(game.begin(quickGame));
    }

    function showBoard(): void {
        listOfGame = listChosenFrom;
        listChosenFrom = -1;
        unwind();
        if (!boardShown) {
            (replace(null, viewOf(Navigator.Board)) as Page).route = Navigator.Board;
        }
        boardBeneath = true;
        if (game.fromRecord) {
            studyGame(Navigator.Moves, -1);
        } else {
            App.settings.lastRules = game.rules;
        }
    }

    // The views are loaded only now, so that the first frame does not wait for them.
    function viewOf(wanted: int): Component {
        router = router ?? Qt.createComponent("Routes.qml").createObject(root, { navigator: root }) as Router;
        return router.viewOf(wanted);
    }

    // An earlier view of the same route closes, with all that is over it.
    function open(wanted: int): void {
        if (game.linked && (wanted === Navigator.Study || wanted === Navigator.Editor)) {
            notices.confirm(qsTr("The coach is off during a game with another machine."));
            return;
        }
        for (let index = 1; index < depth; ++index) {
            if ((get(index) as Page).route === wanted) {
                pop(get(index - 1));
            }
        }
        (push(viewOf(wanted)) as Page).route = wanted;
    }

    function openCourse(kind: int, rules: string): void {
        course = kind;
        courseRules = rules;
        open(Navigator.Learn);
        course = Navigator.Catalogue;
    }

    function openRules(rules: string): void {
        rulesOfPage = rules;
        open(Navigator.Rules);
    }

    function openDifficulty(chosen: PlayerChoice): void {
        choice = chosen;
        open(Navigator.Difficulty);
    }

    function openClock(chosen: GameSetup): void {
        setup = chosen;
        open(Navigator.Clock);
    }

    function openFileGames(games: GameFileList): void {
        file = games;
        placeInFile.forget();
        open(Navigator.FileGames);
    }

    function openTournament(uid: string): void {
        tournament = uid;
        open(Navigator.Tournament);
    }

    function openPlayer(name: string, rules: string): void {
        playerName = name;
        playerRules = rules;
        placeInPlayer.forget();
        open(Navigator.Player);
    }

    // An empty `position` is the usual start.
    function openEditor(rules: string, position: string): void {
        editedRules = rules;
        editedPosition = position;
        open(Navigator.Editor);
    }

    function studyGame(page: int, move: int): void {
        studiesGame = true;
        studiedPage = page;
        studiedMove = move;
        open(Navigator.Study);
    }

    function studyPosition(page: int, rules: string, position: string): void {
        studiesGame = false;
        studiedPage = page;
        studiedRules = rules;
        studiedPosition = position;
        open(Navigator.Study);
    }

    function searchPosition(rules: string, position: string, player: string): void {
        criteria.clear();
        criteria.rules = rules;
        criteria.position = position;
        criteria.player = player;
        placeInGames.forget();
        open(Navigator.Games);
    }

    // A record opens straight into the study, so its way back does not stop at the board.
    function leaveStudy(): void {
        pop();
        if (boardShown && game.fromRecord) {
            showHome();
            returnToList();
        }
    }

    // `key` is an id of the library or, in the list of a file, an index.
    function openFromList(route: int, key: real): void {
        listChosenFrom = route;
        if (route === Navigator.FileGames) {
            fileGameChosen(key);
            listChosenFrom = -1;
        } else {
            game.resume(key);
        }
    }

    function returnToList(): void {
        if (listOfGame >= 0) {
            open(listOfGame);
        }
    }

    // A game that the library is slow to give must not open over wherever the player has gone since.
    onCurrentItemChanged: {
        game.stopResuming();
        listChosenFrom = -1;
    }

    GameSetup {
        id: quickGame

        south: App.settings.person
    }

    Component {
        id: homeComponent

        HomeView {
            showsPicture: root.warm
            onResumeRequested: id => root.game.resume(id)
            onComputerRequested: root.play(rules, App.settings.computer, false)
            onNewGameRequested: withFriend => root.openNewGame(rules, "", withFriend)
            onRulesRequested: root.openRules(rules)
            onCourseRequested: (kind, rules) => root.openCourse(kind, rules)
            onViewRequested: route => root.open(route)
            onMenuRequested: button => root.menuRequested(button)
        }
    }
}
