pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The stack of views. The new game view or the board is at the bottom, and the others open over it.
ViewStack {
    id: root

    enum Route { About, Analysis, Clock, Difficulty, Editor, FileGames, Games, Keys, Leaderboard, Learn, Player, Review, Rules, Settings, Start }

    required property GameController game
    required property NoticeBar notices
    readonly property BoardView boardView: currentItem as BoardView
    // What the views are to show. Each is open at most once, so one set will do.
    property string rulesOfPage
    property PlayerChoice choice
    property GameSetup setup
    property GameFileList file
    property string playerName
    property string playerRules
    property string editedRules
    property string editedPosition
    property GameController studiedGame
    property bool studiesLastTurn: false
    property string studiedRules
    property string studiedPosition
    // The list that the game on the board was chosen from, or -1; and where each list was left.
    property int listOfGame: -1
    property int listChosenFrom: -1
    readonly property ListPlace placeInGames: ListPlace {}
    readonly property ListPlace placeInFile: ListPlace {}
    readonly property ListPlace placeInPlayer: ListPlace {}
    property bool unfinishedOnly: false
    // A `Routes`. To name that type here would load every view with the first.
    property Router router

    signal menuRequested(button: Item)
    signal openFileRequested
    signal fileGameChosen(index: int)

    function showNewGame(): void {
        showNewGameOf("", "");
    }

    // Empty `rules` are the default ones, and an empty `position` is their start.
    function showNewGameOf(rules: string, position: string): void {
        pop(null); // first, since those views may use objects of the bottom one
        const view = replace(null, newGameComponent) as NewGameView;
        view.rules = rules === "" ? view.rules : rules;
        view.position = position;
    }

    function showBoard(): void {
        listOfGame = listChosenFrom;
        pop(null);
        if (boardView === null) {
            replace(null, boardComponent);
        }
    }

    // An earlier view of the same route closes, with all that is over it.
    function open(route: int): void {
        // The views are loaded only now, so that the first frame does not wait for them.
        router = router ?? Qt.createComponent("Routes.qml").createObject(root, { navigator: root }) as Router;
        for (let index = 1; index < depth; ++index) {
            if ((get(index) as Screenful).route === route) {
                pop(get(index - 1));
            }
        }
        (push(router.viewOf(route)) as Screenful).route = route;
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

    function openStart(chosen: GameSetup): void {
        setup = chosen;
        open(Navigator.Start);
    }

    function openFileGames(games: GameFileList): void {
        file = games;
        placeInFile.forget();
        open(Navigator.FileGames);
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

    function analyseGame(source: GameController, lastTurn: bool): void {
        studiedGame = source;
        studiesLastTurn = lastTurn;
        open(Navigator.Analysis);
    }

    function analysePosition(rules: string, position: string): void {
        studiedRules = rules;
        studiedPosition = position;
        analyseGame(null, false);
    }

    // `key` is an id of the library or, in the list of a file, an index.
    function openFromList(route: int, key: real): void {
        listChosenFrom = route;
        if (route === Navigator.FileGames) {
            fileGameChosen(key);
        } else if (!game.resume(key)) {
            notices.warn(qsTr("That game could not be opened."));
        }
        listChosenFrom = -1;
    }

    function returnToList(): void {
        if (listOfGame >= 0) {
            open(listOfGame);
        }
    }

    Component {
        id: newGameComponent

        NewGameView {
            game: root.game
            onRulesRequested: rules => root.openRules(rules)
            onDifficultyRequested: choice => root.openDifficulty(choice)
            onClockRequested: setup => root.openClock(setup)
            onStartRequested: setup => root.openStart(setup)
            onLearnRequested: root.open(Navigator.Learn)
            onLeaderboardRequested: root.open(Navigator.Leaderboard)
            onGamesRequested: root.open(Navigator.Games)
            onSettingsRequested: root.open(Navigator.Settings)
            onMenuRequested: button => root.menuRequested(button)
        }
    }

    Component {
        id: boardComponent

        BoardView {
            game: root.game
            onNewGameRequested: root.showNewGame()
            onListRequested: root.returnToList()
            onRulesRequested: root.openRules(game.rules)
            onAnalysisRequested: lastTurn => root.analyseGame(game, lastTurn)
            onReviewRequested: root.open(Navigator.Review)
            onMenuRequested: button => root.menuRequested(button)
        }
    }
}
