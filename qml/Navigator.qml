import QtQuick
import QtQuick.Templates as T
import Sowstone

// The stack of pages, with Home at the bottom. A page gets what it shows as required properties, and stays as it is
// beneath those that open over it. Pages are loaded by name, so that the first frame waits only for Home.
T.StackView {
    id: root

    // The pages that need nothing.
    enum Route { About, Games, Keys, Learn, NewTournament, Progress, Settings, Tournaments }

    required property GameController game
    required property RemotePlay remote
    // Whether the first frame has been drawn.
    required property bool warm
    // The `BoardPage` whose game `game` holds, and its depth. Any other has put its game aside.
    property Item boardPage
    property int boardDepth: 0
    property bool boardIsRemote: false
    readonly property bool boardShown: boardPage !== null && currentItem === boardPage

    // The way back has ended at `currentItem`.
    signal returned
    // For the list of tournaments, once it has the keyboard.
    signal tournamentFileOffered(file: url)

    function show(view: string, properties: var): Item {
        return push(Qt.resolvedUrl(`views/${view}.qml`), Object.assign({ navigator: root, objectName: view }, properties));
    }

    // One at a time, since a page may use objects of those beneath it.
    function returnTo(wantedDepth: int): void {
        if (boardDepth > wantedDepth) {
            boardPage = null;
            boardDepth = 0;
            // To leave a game with another machine is to leave the network. Continue takes it up again.
            if (game.remote) {
                game.close();
            }
        }
        while (depth > wantedDepth) {
            pop();
        }
        returned();
    }

    function back(): void {
        returnTo(Math.max(1, depth - 1));
    }

    function goHome(): void {
        depth === 0 ? show("home/HomeView", {}) : returnTo(1);
    }

    // Only its own board, which asks first, ends a game with another machine.
    function mayLeave(): bool {
        App.inform(game.linked ? qsTr("Leave the game with the other machine first.") : "");
        return !game.linked;
    }

    function leaveForHome(): void {
        if (mayLeave()) {
            goHome();
        }
    }

    function openSaved(id: real): void {
        if (id === game.gameId || mayLeave()) {
            game.resume(id);
        }
    }

    // Games can lead to games without end, and each page takes memory.
    function makeRoom(): void {
        if (depth >= 30) {
            goHome();
        }
    }

    // For the game that has just been opened. A rematch stays on its board, and so does a change of game on the network.
    function showBoard(): void {
        if (boardPage !== null && boardIsRemote && game.linked) {
            returnTo(boardDepth);
        } else if (currentItem.objectName !== "game/BoardPage") {
            makeRoom();
            show("game/BoardPage", {});
        }
        boardDepth = depth;
        boardIsRemote = game.remote;
        boardPage = currentItem;
    }

    function returnToBoard(): void {
        boardPage !== null ? returnTo(boardDepth) : showBoard();
    }

    // From the board of one of its games, however that was reached.
    function returnToTournament(uid: string): void {
        back();
        if (currentItem.objectName !== "together/TournamentView") {
            openTournament(uid);
        }
    }

    // The person who is playing against `computer`, with nothing to set up. `kind` is a `GameSetup.Kind`.
    function play(rules: string, computer: string, kind: int): void {
        quickGame.rules = rules;
        quickGame.north = computer.startsWith("cpu:rating") ? App.evenOpponent(quickGame.south, rules) : computer;
        quickGame.kind = kind;
        quickGame.headStart = kind === GameSetup.Family ? Profiles.headStart : 0;
        quickGame.clock = kind === GameSetup.Standard ? Profiles.clock : "";
        App.notice(game.begin(quickGame));
    }

    // Says why not, while the game of the board allows no help.
    function mayCoach(): bool {
        const refusal = boardPage === null ? "" : game.helpRefusal;
        App.inform(refusal);
        return refusal === "";
    }

    function open(route: int): void {
        const view = ["help/AboutView", "library/GamesView", "help/KeysView", "learn/CatalogueView", "together/NewTournamentView",
                      "learn/ProgressView", "settings/SettingsView", "together/TournamentsView"][route];
        if (currentItem.objectName !== view) {
            show(view, {});
        }
    }

    // Here and below, an empty `position` is the usual start.
    function openNewGame(rules: string, position: string, withFriend: bool): void {
        show("setup/NewGameView", { rules, position, withFriend, offering: false });
    }

    // The same form over the board of a network game, which stays connected.
    function openGameOffer(): void {
        show("setup/NewGameView", { rules: game.rules, position: "", withFriend: true, offering: true });
    }

    // `take` is called with the rules that are chosen.
    function openGallery(rules: string, take: var): void {
        show("setup/GalleryView", { rules, take });
    }

    // The same, from the page of one game, and from rules that are made of its own.
    function openGameProfile(rules: string, take: var): void {
        show("setup/GameProfileView", { rules, take });
    }

    function openWorkshop(rules: string, take: var): void {
        show("workshop/WorkshopView", { rules, take });
    }

    // Makes it the game that Home starts.
    function takeHome(rules: string): void {
        Profiles.rules = rules;
        leaveForHome();
    }

    function openDifficulty(choice: PlayerChoice, person: string): void {
        show("setup/DifficultyView", { choice, person });
    }

    // `take` is called with the clock that is chosen.
    function openClock(clock: string, take: var): void {
        show("setup/ClockView", { clock, take });
    }

    function openRules(rules: string): void {
        show("help/RulesView", { rules });
    }

    function openLesson(rules: string): void {
        show("learn/LessonView", { rules });
    }

    function openPuzzles(rules: string): void {
        show("learn/PuzzleListView", { rules });
    }

    function openPuzzle(puzzles: PuzzleExercise): void {
        show("learn/PuzzleView", { puzzles });
    }

    function openTraining(): void {
        show("learn/CatalogueView", { page: 2 });
    }

    function openRepertoire(rules: string, south: bool): void {
        show("training/RepertoireView", { rules, south });
    }

    function openDrill(rules: string, south: bool): void {
        show("training/DrillView", { rules, south });
    }

    function openGuessing(subject: gameSnapshot, south: bool): void {
        show("training/GuessingView", { subject, south });
    }

    function openEnding(subject: gameSnapshot, finds: bool): void {
        if (mayCoach()) {
            show("training/EndingView", { subject, finds });
        }
    }

    function openDailyPuzzle(rules: string): void {
        show("learn/DailyPuzzleView", { rules });
    }

    // Empty `rules` are those played last.
    function openLeaderboard(rules: string): void {
        show("library/LeaderboardView", { firstRules: rules });
    }

    function openPlayer(name: string, rules: string): void {
        show("library/PlayerView", { name, firstRules: rules });
    }

    // `side` is as for `GameCriteria`.
    function openSearch(rules: string, position: string, player: string, side: int): void {
        show("library/GamesView", { firstSearch: { rules, position, player, side } });
    }

    function openFileGames(file: GameFileList): Item {
        makeRoom();
        return show("library/GameChooserView", { file });
    }

    function openJoin(name: string): void {
        show("together/JoinView", { name });
    }

    function openTournament(uid: string): void {
        show("together/TournamentView", { tournament: uid });
    }

    function openTournamentFile(file: url): void {
        makeRoom();
        open(Navigator.Tournaments);
        tournamentFileOffered(file);
    }

    function openProjector(uid: string): void {
        show("together/ProjectorView", { tournament: uid });
    }

    function openEditor(rules: string, position: string): void {
        if (mayCoach()) {
            show("coach/EditorView", { firstRules: rules, firstPosition: position });
        }
    }

    // `take` is called with the position.
    function openArrangement(rules: string, take: var): void {
        show("setup/ArrangementView", { rules, take });
    }

    // `panel` is a `Study.Panel`, and `move` is as `StudyView.firstMove`.
    function openStudy(subject: gameSnapshot, panel: int, move: int): void {
        if (mayCoach()) {
            makeRoom();
            show("coach/StudyView", { subject, firstPanel: panel, firstMove: move });
        }
    }

    // Until some transition has been set, even to null, Qt 6.4 never destroys the pages that leave.
    popExit: null
    onCurrentItemChanged: {
        // A game that the library is slow to give must not open over wherever the player has gone since.
        game.stopResuming();
        currentItem?.forceActiveFocus();
    }

    GameSetup {
        id: quickGame

        south: Profiles.current
    }
}
