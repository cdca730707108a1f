import QtQuick
import QtTest
import Sowstone

// Walks through every view, dialog and menu, in any language, and hands each to `check(name, again)`. A scene whose words
// are settled as it opens has `again`, which opens it anew.
ShellTest {
    id: root

    readonly property var languages: ["en", "id", "ms", "de", "es", "fil", "fr", "sw", "pt_BR", "vi", "tr", "yo", "kk", "ru", "ar", "hi", "ta", "zh_CN"]
    property real finishedGame: 0

    Component {
        id: timedGame

        GameSetup {
            rules: "kalah"
            south: "Ada"
            north: "Bo"
            clock: "90+30"
        }
    }

    function waitFor(type) {
        return one(item => item instanceof type);
    }

    function button(iconName) {
        return all(item => item instanceof AppButton && item.iconName === iconName).pop();
    }

    function playOut() {
        for (waitForPerson(); !game.over; waitForPerson()) {
            game.play(playablePits()[0].cell);
            awaitSave();
        }
    }

    function openPage(name) {
        if (name === "Leaderboard") {
            navigator.openLeaderboard("");
        } else if (name === "Gallery") {
            navigator.openGallery("kalah", () => {});
        } else {
            navigator.open(Navigator[name]);
        }
    }

    function closePopups() {
        press(Qt.Key_Escape);
    }

    // What a new player sees. It must come before the first game.
    function tourEmpty(check) {
        check("first view");
        for (const route of ["Leaderboard", "Games", "Gallery", "Progress", "Tournaments"]) {
            openPage(route);
            if (route !== "Gallery") {
                waitFor(EmptyState);
            }
            check("empty " + route);
            navigator.back();
        }
    }

    function tour(check) {
        const visit = (name, open = () => openPage(name)) => {
            open();
            check(name);
            navigator.back();
        };
        if (finishedGame === 0) {
            start("kalah:pits=4,stones=3", "Ada", "Bo");
            playOut();
            finishedGame = game.gameId;
            start("kalah", "Ada", "cpu:1");
            playOut();
            start("kalah", "Ada", "Bo");
            game.waiveRating();
            playOut();
        }
        tourBoard(check);
        tourChild(check, visit);
        tourWorld(check, visit);
        tourSession(check);
        tourBanners(check);
        tourCoach(check, visit);
        navigator.goHome();
        check("Home");
        tourPeople(check);
        navigator.openNewGame("kalah", "", false);
        check("new game");
        first(WorkshopButton).picked("oware:grand-slam=forbidden");
        first(FamilyGame).wanted = true;
        first(FamilyGame).stones = 2;
        check("new game of Oware");
        all(item => item.objectName === "difficulty")[0].clicked();
        check("Difficulty");
        navigator.back();
        find("clockChoice").clicked();
        check("Clock");
        navigator.openNewGame("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", false);
        check("new game from a position");
        for (const rules of ["oware", "congkak", "toguz"]) {
            visit("Rules of " + rules, () => navigator.openRules(rules));
        }
        ["Settings", "Keys", "About"].forEach(route => visit(route));
        visit("languages", () => {
            openPage("Settings");
            find("language").clicked();
        });
        for (const route of ["Games", "Leaderboard"]) {
            visit(route, () => {
                openPage(route);
                one(item => item instanceof ListRow || item instanceof EmptyState);
            });
        }
        tourTogether(check);
        tourEngines(check);
        tourPlayer(check);
        tourCollections(check);
        tourLearning(check);
        navigator.goHome();
    }

    function tourPeople(check) {
        const chip = first(PersonButton);
        chip.clicked();
        check("people");
        closePopups();
        for (const [scene, properties] of [["new person", {}], ["first name", { name: Profiles.current, first: true }]]) {
            chip.ask(properties);
            check(scene);
            closePopups();
        }
    }

    function tourBoard(check) {
        start("toguz", "Ada", "Bo");
        play(7);
        game.pointedCell = playablePits()[7].cell;
        check("Toguz board");
        start('own={name="Sowstone",board={pits=13,stones=2},claim={count=3},rounds={count=2}}', "Ada", "Bo");
        play(1);
        check("long board of a rules file");
        start("kalah:capture=empty", "Ada", "cpu:5");
        play(1);
        waitForPerson();
        game.pointedCell = playablePits()[0].cell;
        check("board");
        first(GameToolbar).drawerOpen = true;
        game.play(game.board.northRow[0]);
        check("board with its moves and a refusal");
        first(GameToolbar).drawerOpen = false;
        button("more").clicked();
        check("menu");
        closePopups();
        const ask = () => first(BoardView).giveHint();
        ask();
        check("question", ask);
        closePopups();
        const warn = () => {
            findChild(shell, "notices").dismiss();
            App.notice(game.start("chess", "", "", true));
        };
        warn();
        check("notice", warn);
        first(NoticeBar).dismiss();
        startFrom("kalah", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "Ada", "cpu:1");
        settle();
        play(6);
        check("result");
    }

    // A first game with the coach, a win, a loss, and what they come to.
    function tourChild(check, visit) {
        Fixture.seat("Cy", "cpu:1", "");
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        check("a welcome");
        const voice = first(GameVoice);
        const skipRules = () => {
            awaitCoach();
            while (voice.guide.dismissible) {
                voice.guide.dismiss();
            }
        };
        skipRules();
        check("a nudge");
        play(1);
        waitForPerson();
        skipRules();
        voice.explainer.ask();
        tryCompare(voice, "topic", GameVoice.Why, patience);
        check("why");
        first(BoardView).giveHint();
        first(BoardView).giveHint();
        tryVerify(() => voice.hint.cell >= 0, patience);
        check("a hint");
        startFrom("oware", "0-0-0-0-0-2-1-2-3-0-1-0-21-18-S", "Cy", "cpu:2");
        game.pointedCell = playablePits()[0].cell;
        skipRules();
        check("a capture in view");
        play(6);
        tryVerify(() => first(ResultPanel)?.ending.stars > 0, patience);
        check("a win");
        start("kalah", "Cy", "cpu:5");
        playOut();
        check("a loss");
        visit("Progress", () => {
            openPage("Progress");
            waitFor(VisitedGame);
        });
        Fixture.seat("Player 1", "cpu:3", "");
    }

    function tourWorld(check, visit) {
        start("bao", "Ada", "Bo");
        play(7);
        check("Bao, asking the way");
        startFrom("omweso", "0-4-0-2-0-1-0-0-0-5-0-1-0-0-0-2-4-6-3-6-7-1-5-0-3-2-1-2-0-5-0-4-0-0-S", "Ada", "Bo");
        play(2);
        check("Omweso, asking about a reversal");
        start("kalah:pie=on", "Ada", "Bo");
        play(1);
        check("swap");
        startFrom("mangala:sets=5", "0-0-0-0-0-1-1-0-2-0-1-1-27-15-S-r2N-m0:1", "Ada", "Bo");
        play(6);
        check("end of a set");
        game.board.skipAhead();
        check("next set");
        visit("Rules of Bao", () => navigator.openRules("bao"));
        navigator.openNewGame("oanquan", "", true);
        check("new game of Ô ăn quan");
        navigator.openNewGame("omweso", "", true);
        check("new game of Omweso");
        button("pencil").clicked();
        shell.view.arranger.touch(32);
        check("arranging");
        start("congkak:lap=on,opening=together", "Ada", "Bo");
        check("opening together");
        start("oanquan", "Ada", "Bo");
        while (!all(item => item instanceof Mandarin).some(stone => stone.mandarinArea.width < 0.7)) {
            game.play(playablePits()[0].cell);
            game.board.picker.answer(0);
            awaitSave();
        }
        check("a captured mandarin");
        startFrom("congkak:rounds=3", "C-7-7-7-7-7-7-8-8-8-8-8-8-7-0-1-S-r2S", "Ada", "Bo");
        check("a burnt pit");
        tourAtlas(check);
    }

    function tourAtlas(check) {
        navigator.openGallery("hus", () => {});
        check("great games");
        first(Segmented).picked(1);
        waitFor(AtlasMap);
        settle(); // the old cards go first, and what was on them only then
        check("atlas");
        navigator.openGameProfile("adi", () => {});
        check("a game's page");
        navigator.openWorkshop("oware", () => {});
        tryVerify(() => shell.view.workshop.verdict.complete, patience);
        check("house rules");
        shell.view.workshop.group = 3;
        tryVerify(() => shell.view.workshop.demo.hasMove, patience);
        check("workshop");
    }

    function tourSession(check) {
        compare(game.begin(createTemporaryObject(timedGame, root)), "");
        game.paused = true; // so that the clocks' readings stand still
        check("board with clocks");
        Commands.resign.triggered();
        check("resignation");
        closePopups();
        game.offerDraw();
        check("offer of a draw");
        all(item => item instanceof AppButton && item.highlighted).pop().clicked();
        awaitSave();
        check("agreed draw");
        game.paused = Qt.binding(() => !shell.boardShown);

        start("oware", "cpu:1", "cpu:2");
        game.halted = true;
        check("two computers");
    }

    function tourBanners(check) {
        start("kalah", "Ada", "Bo");
        Fixture.forgetTheAnswerOnTables();
        App.tables.need("kalah");
        compare(first(GameVoice).topic, GameVoice.Tables);
        check("offer of tables");
        navigator.openRules("kalah");
        verify(first(TablesOffer));
        check("offer of tables on another page");
        navigator.back();
        App.tables.answer(false);

        Fixture.blockLibrary(true);
        play(1);
        const retry = () => verify(!Fixture.flush(App.saver));
        check("not saved", retry);
        Commands.quit.triggered();
        find("Quit anyway");
        check("quit while not saved", retry);
        closePopups();
        Fixture.blockLibrary(false);
        verify(Fixture.flush(App.saver));
        findChild(shell, "notices").dismiss();
    }

    function tourTogether(check) {
        navigator.openJoin("Ada");
        check("Join");
        navigator.openNewGame("oware", "", true);
        first(PersonButton).picked("Ada");
        all(item => item instanceof PersonButton).pop().picked("Bo");
        button("envelope").clicked();
        check("hosting");
        const guest = otherMachine();
        tryVerify(() => shell.remote.invitation !== "", patience);
        shell.remote.internet = true;
        tryVerify(() => shell.remote.internetProblem !== "", patience);
        check("no router");
        guest.join(shell.remote.invitation, "Bo");
        tryVerify(() => guest.mayOfferGame && shell.remote.mayOfferGame, patience);
        navigator.openGameOffer();
        check("changing the game");
        guest.offerGame(guest.setup);
        tryVerify(() => shell.remote.asked, patience);
        check("an offer on another page");
        navigator.returnToBoard();
        check("an offer");
        guest.game.close();
        tryVerify(() => shell.remote.invitation !== "", patience);
        check("the guest has left");
        navigator.goHome();
        tourTournaments(check);
    }

    function tourTournaments(check) {
        const checkPopup = (name, open) => {
            open();
            check(name, open);
            closePopups();
        };
        navigator.open(Navigator.Tournaments);
        check("Tournaments");
        navigator.open(Navigator.NewTournament);
        TournamentPlan.roster.add("Ada\t1500\t5b\nBo\t1400\t6a\ncpu:2");
        TournamentPlan.system = 2;
        check("new tournament");
        checkPopup("the columns of a list", () => button("list").clicked());
        checkPopup("an entrant", () => waitFor(EntrantRow).clicked());
        TournamentPlan.name = "Ada";
        shell.view.begin();
        const game = () => one(item => item instanceof PairingRow && !item.bye);
        game();
        const controller = shell.view.controller;
        checkPopup("a pairing by hand", () => first(PairingList).askForPairing());
        checkPopup("an absence", () => first(PairingList).absenceRequested(0));
        checkPopup("the stones of a game", () => first(PairingList).askForStones());
        controller.sheet.enterStones(ResultSheet.Draw, "24", "24");
        one(item => item instanceof PairingRow && item.entry.score !== "");
        check("pairings");
        checkPopup("the menu of a pairing", () => game().clicked());
        checkPopup("a tournament's settings", () => first(TournamentDialogs).configure());
        for (const page of ["Standings", "CrossTable", "Groups"]) {
            controller.page = TournamentController[page];
            check(page);
        }
        checkPopup("a player of a tournament", () => first(TournamentDialogs).editEntrant(0));
        navigator.openProjector(shell.view.tournament);
        tryVerify(() => waitFor(ProjectorScreen).projector.loaded, patience);
        check("the projector");
        navigator.back();
        controller.remove();
        tryVerify(() => !(shell.view instanceof TournamentView), patience);
        navigator.goHome();
    }

    function tourEngines(check) {
        navigator.open(Navigator.Settings);
        all(item => item instanceof AppButton && item.iconName === "plus", first(EnginesSetting))[0].clicked();
        check("new engine");
        closePopups();
        navigator.back();
    }

    function tourCoach(check, visit) {
        resume(finishedGame);
        navigator.openStudy(game.snapshot(), Study.Review, -1);
        tryVerify(() => shell.view.review.complete, patience);
        check("Review");
        shell.view.line.begin(shell.view.review);
        shell.view.line.step(1);
        check("a line");
        first(ReviewPanel).backToReview();
        first(ReviewPanel).retry.begin(shell.view.review);
        check("another try");
        shell.view.turnTo(Study.Moves, -1);
        shell.view.study.showPly(1);
        first(StudyBoard).drawings.begin(0, 0);
        first(StudyBoard).drawings.reach(17);
        first(StudyBoard).drawings.finish();
        shell.view.editor.togglePictured();
        check("Moves");
        findChild(shell.view, "whoPlays").ask(shell.view.study.game);
        check("who plays");
        closePopups();
        for (const icon of ["mark", "export", "pencil", "target"]) {
            button(icon).clicked();
            check("the study's menu with the icon " + icon);
            closePopups();
        }
        button("pencil").clicked();
        all(item => item instanceof AppMenuItem).pop().triggered();
        check("tags", () => shell.view.editor.listTags());
        closePopups();
        shell.view.turnTo(Study.Explorer, -1);
        tryVerify(() => Fixture.flush(App.saver) && !App.indexer.running, patience);
        waitFor(ExploredMove);
        check("Explorer");
        first(ExplorerPane).choosePlayer("A");
        tryVerify(() => first(ExplorerPane).completing, patience);
        check("names in the explorer");
        first(ExplorerPane).choosePlayer("Ada");
        tryVerify(() => first(ExplorerPane).explorer.results !== "", patience);
        check("a player in the explorer");
        first(ExplorerPane).weakSpots.find("Ada", true, true);
        tryVerify(() => !first(ExplorerPane).weakSpots.searching, patience);
        check("a player's mistakes");
        navigator.openSearch(game.rules, shell.view.game.position, "Ada", 0);
        shell.view.selecting = true;
        waitFor(GameRow);
        check("a search");
        navigator.back();
        navigator.back();
        startFrom("oware", "1-0-3-5-2-1-2-1-1-4-0-2-14-12-S", "Ada", "Bo");
        navigator.openStudy(game.snapshot(), Study.Analysis, -1);
        first(StudyDesk).showsTree = true;
        tryVerify(() => shell.view.analysis.levels.count >= 3, patience);
        shell.view.analysis.paused = true;
        check("Analysis");
        first(StudyDesk).showsTree = false;
        check("best lines");
        navigator.back();
        tourTraining(check);
        visit("Editor", () => navigator.openEditor("toguz", ""));
    }

    function tourTraining(check) {
        const awaitQuestion = () => tryCompare(shell.view.training, "stage", Training.Asking, patience);
        resume(finishedGame);
        const rules = game.rules;
        navigator.openStudy(game.snapshot(), Study.Moves, -1);
        first(TrainButton).adding.ask();
        check("adding to a repertoire");
        first(TrainButton).adding.submit();
        findChild(shell, "notices").dismiss();
        navigator.openTraining();
        check("Training");
        navigator.openRepertoire(rules, true);
        check("a repertoire");
        navigator.openDrill(rules, true);
        awaitQuestion();
        shell.view.training.reveal();
        check("a drill");
        navigator.openGuessing(game.snapshot(), false);
        awaitQuestion();
        shell.view.training.reveal();
        awaitQuestion();
        check("guessing");
        navigator.openEnding(game.snapshotOf("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-6-S"), false);
        awaitQuestion();
        check("a won ending");
        navigator.goHome();
    }

    function tourPlayer(check) {
        navigator.openPlayer("Ada", "kalah");
        waitFor(GameRow);
        check("Player");
        const editor = waitFor(PlayerEditor);
        ["rename", "merge", "delete"].forEach((question, index) => {
            editor.clicked();
            all(item => item instanceof AppMenuItem)[index].triggered();
            check(question);
            closePopups();
        });
        navigator.back();
        const paste = () => {
            navigator.goHome();
            const before = shell.view;
            const tags = '[Variant "kalah"]\n[South "Ada"]\n[North "Bo"]\n\n';
            findChild(shell, "transfer").openText(`${tags}1. F f *\n\n${tags}1. F F *\n`);
            tryVerify(() => shell.view !== before && shell.view instanceof GameChooserView, patience);
            waitFor(GameRow);
        };
        paste();
        check("games of a file", paste);
        const add = () => {
            paste();
            shell.view.adding.add(App.library, false);
            tryVerify(() => shell.view.adding.canUndo || shell.view.adding.doubtful > 0, patience);
        };
        add();
        check("an import", add);
        shell.openFile(Fixture.dataFile("faults/windows-1254.ogn"));
        find("encoding");
        check("an encoding");
        navigator.back();
    }

    function tourCollections(check) {
        const add = note => {
            navigator.goHome();
            const before = shell.view;
            const tags = '[Variant "oware"]\n[South "Aya Li"]\n[North "Ali Wu"]\n[WhiteElo "2105"]\n[BlackElo "1980"]\n\n';
            findChild(shell, "transfer").openText(`${tags}1. F ${note} f 1-0\n\n${tags}1. F F *\n`);
            tryVerify(() => shell.view !== before && shell.view instanceof GameChooserView, patience);
            shell.view.adding.add(App.library, false);
            tryVerify(() => shell.view.adding.done, patience);
        };
        add("{good}");
        add("{bad}");
        check("annotated copies", () => add("{bad}"));
        navigator.goHome();
        openPage("Games");
        shell.view.selecting = true;
        waitFor(GameRow).clicked();
        const collect = waitFor(CollectButton);
        collect.naming.open();
        check("a new collection");
        collect.naming.named("Cup 2027");
        waitFor(CollectionButton).clicked();
        findChild(shell, "notices").dismiss();
        check("collections");
        closePopups();
        first(CollectionButton).picked("Cup 2027");
        const editor = waitFor(CollectionEditor);
        check("a collection");
        collect.clicked();
        check("collecting");
        closePopups();
        editor.removal.open();
        check("removing a collection");
        editor.removal.accept();
        shell.view.selecting = false;
        shell.view.showsFilters = true;
        const player = waitFor(PlayerField);
        player.text = "A";
        player.typeOn();
        player.asking = true;
        tryVerify(() => player.offering, patience);
        check("names of players");
        navigator.back();
    }

    function tourLearning(check) {
        navigator.open(Navigator.Learn);
        check("lessons");
        navigator.openLesson("toguz");
        shell.view.lesson.goTo(0);
        check("aim of a lesson");
        shell.view.lesson.goTo(1);
        check("lesson");
        shell.view.lesson.playNumber(1);
        check("lesson after a move");
        const lesson = shell.view.lesson;
        for (let step = 1; step <= lesson.steps; ++step) {
            lesson.goTo(step);
            for (let pit = 1; pit <= lesson.board.pits && lesson.phase !== Exercise.Done; ++pit) {
                lesson.retry();
                lesson.playNumber(pit);
            }
        }
        waitFor(LessonFinale);
        check("the end of a lesson");
        navigator.back();
        shell.view.page = 1;
        check("puzzle groups");
        navigator.openPuzzles("kalah");
        check("puzzles");
        shell.view.choose(20);
        check("puzzle");
        shell.view.puzzles.reveal();
        tryVerify(() => shell.view.done, patience);
        check("solution");
        const puzzles = shell.view.puzzles;
        for (puzzles.retry(); !shell.view.done; tryVerify(() => puzzles.phase !== Exercise.Watching, patience)) {
            puzzles.hint();
            puzzles.play(puzzles.hintCell);
        }
        check("a solved puzzle");
    }
}
