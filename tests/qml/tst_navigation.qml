import QtQuick
import QtTest
import Sowstone

// Back returns to where the player was, as they left it.
TourTest {
    id: root

    function beginTournament(names) {
        Profiles.rules = "kalah:pits=2,stones=2";
        click("Menu");
        click("Tournaments");
        click("New tournament");
        compare(TournamentPlan.roster.add(names), "");
        click("Begin");
        clickOn(one(item => item instanceof PairingRow && !item.bye));
        click("Play it here");
        tryVerify(() => shell.boardShown, patience);
    }

    function menuEntries() {
        click("Menu");
        settle();
        const texts = all(item => item instanceof AppMenuItem).map(item => item.text);
        press(Qt.Key_Escape);
        return texts;
    }

    // The pages that Escape passes on its way Home.
    function wayBack() {
        const pages = [];
        while (!(shell.view instanceof HomeView) && pages.length < 10) {
            settle();
            press(Qt.Key_Escape);
            pages.push(shell.view.objectName.split("/")[1]);
        }
        return pages;
    }

    name: "Navigation"

    function test_continueKeepsTheCoach() {
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        click("pitC");
        relaunch();
        click("Continue");
        tryShown("Kalah · with the coach");
        verify(first(GameVoice).guide.guiding);
    }

    function test_aContinuedTournamentGameIsStillOneAndLeadsBackToIt() {
        beginTournament("Mo; Ben; Cy; Di");
        play(1);
        relaunch();
        click("Continue");
        tryVerify(() => shell.boardShown, patience);
        verify(!isShown("Undo") && !isShown("Hint") && !menuEntries().includes("Restart"));
        const ply = game.ply;
        press(Qt.Key_R);
        press(Qt.Key_Z, Qt.ControlModifier);
        press(Qt.Key_A);
        tryTold("The coach is off during a tournament game.");
        verify(shell.boardShown && game.ply === ply && !isShown("Keep playing"));
        playOut();
        verify(!isShown("Rematch"));
        click("Back to the tournament");
        verify(shell.view instanceof TournamentView);
        compare(wayBack(), ["HomeView"]);
    }

    function test_afterATournamentGameEscapeLeadsHomeStepByStep() {
        beginTournament("Eve; Flo; Gil; Hal");
        playOut();
        compare(wayBack(), ["BoardPage", "TournamentView", "TournamentsView", "HomeView"]);
    }

    function test_aByeIsNoGame() {
        beginTournament("Jan; Ivo; Kai");
        press(Qt.Key_Escape);
        const rows = () => all(item => item instanceof PairingRow);
        tryEqual(() => rows().map(row => row.Accessible.description).sort(), ["Board 1 · Continue", "Bye"]);
        clickOn(rows().find(row => row.bye));
        settle();
        verify(!isShown("Play it here"));
    }

    function test_aBoardBeneathAnotherGameComesBackWithItsOwn_data() {
        return [{ tag: "under way", moves: "3" }, { tag: "before its first move", moves: "" }];
    }

    function test_aBoardBeneathAnotherGameComesBackWithItsOwn(data) {
        start("kalah:pits=1,stones=1", "Hal", "Ida");
        playOut();
        start("oware", "Hal", "Jo");
        type(data.moves);
        const position = game.position;
        navigator.openPlayer("Hal", "");
        click("Hal against Ida");
        tryVerify(() => shell.boardShown && game.over, patience);
        click("Back");
        verify(shell.view instanceof PlayerView);
        click("Back");
        tryVerify(() => shell.boardShown, patience);
        compare([game.north, game.position], ["Jo", position]);
        play(1);
        compare(game.ply, data.moves.length + 1);
    }

    function test_afterADetourAPastGameIsAtItsMoveAndContinueIsTheGameLeftLast() {
        start("kalah", Profiles.current, "Max");
        play(3);
        game.showMove(1);
        navigator.open(Navigator.Settings);
        start("oware", Profiles.current, "Ned");
        play(1);
        click("Back");
        click("Back");
        tryVerify(() => shell.boardShown, patience);
        compare([game.north, game.ply], ["Max", 1]);
        click("Home");
        tryVerify(() => find("Continue").detail.includes("Max"), patience);
    }

    function test_aControlThatIsClickedTakesTheKeys() {
        click("Play a friend");
        click("Family game");
        press(Qt.Key_Space);
        verify(shell.view instanceof NewGameView && !first(FamilyGame).wanted);
    }

    function test_backFromABoardFindsTheFormAsItWasFilledIn() {
        click("Play a friend");
        chooseGame("Ouril");
        click("Family game");
        click("Play");
        click("Back");
        verify(first(FamilyGame).wanted && shell.view.rules === "ouril");
    }

    function test_aFamilyGamesClockStaysOutOfPlayTheComputer() {
        click("Play a friend");
        click("Family game");
        click("clockChoice");
        click("5+3");
        click("Play");
        click("Home");
        click("Play the computer");
        compare(all(item => item.objectName === "clock"), []);
        click("Home");
        click("Play a friend");
        tryShown("5+3");
        verify(first(FamilyGame).wanted);
    }

    function test_aFamilyGameAgainstTheComputerIsRemembered() {
        const setUp = () => {
            click("Play a friend");
            verify(!first(FamilyGame).wanted);
            click("Computer");
        };
        for (const [kind, detail, stones] of [["family game", "family game", 2], ["rated", "Casual", 0]]) {
            setUp();
            compare(first(FamilyGame).stones, 2 - stones);
            click("Family game");
            first(FamilyGame).stones = 2;
            click("Play");
            click("Home");
            verify(find("Play the computer").detail.endsWith(detail), find("Play the computer").detail);
            click("Play the computer");
            tryShown("Kalah · " + kind);
            verify(game.position.endsWith(`-${stones}-0-S`), game.position);
            click("Home");
        }
    }

    function test_escapeInANewTournamentLosesNothing() {
        const names = Array.from({ length: 13 }, (_, index) => "Child " + index);
        navigator.open(Navigator.Tournaments);
        click("New tournament");
        type("Cup");
        compare(TournamentPlan.roster.add(names.join(";")), "");
        click("entrant");
        type("Half");
        compare(wayBack(), ["TournamentsView", "HomeView"]);
        navigator.open(Navigator.NewTournament);
        compare([find("Name").text, find("entrant").text, TournamentPlan.roster.rows.count], ["Cup", "Half", names.length]);
    }

    function test_noButtonOfAPuzzleTakesAnothersPlace() {
        click("Today's puzzle");
        const puzzle = shell.view.puzzles;
        const places = () => {
            settle();
            return ["Hint", "Show solution", "Try again", "Done"].map(name => find(name).mapToItem(root, 0, 0, find(name).width, 0).toString());
        };
        const before = places();
        press(Qt.Key_H);
        clickOn(playablePits().find(pit => pit.cell !== puzzle.hintCell));
        tryVerify(() => puzzle.phase === Exercise.Missed || puzzle.phase === Exercise.Done, patience);
        compare(places(), before);
        const again = find("Try again");
        mouseDoubleClickSequence(again);
        clickOn(again);
        verify(!puzzle.revealed && puzzle.phase === Exercise.Asking);
        compare(places(), before);
    }

    function test_twoStudiesOfOneGameKeepEachOthersNotes() {
        start("ayo", "Kim", "Lee");
        type("1");
        for (let studies = 0; studies < 2; ++studies) {
            navigator.openStudy(game.snapshot(), Study.Moves, -1);
        }
        shell.view.editor.setComment("upper");
        tryVerify(() => App.saver.idle, patience);
        click("Back");
        compare(shell.view.editor.comment, "upper");
    }

    function test_theBoardsMenuIsShortAndEachEntrysKeyIsInTheListOfKeys() {
        start("kalah", "Ada", "Bo");
        play(1);
        compare(menuEntries(), ["Flip the board", "Restart", "Analysis", "Review this game", "Save this game…", "Settings", "Keys",
                                "Offer a draw", "Resign…"]);
        press(Qt.Key_F1);
        tryShown("R: Restart", "F: Flip the board", "A: Analysis", "Ctrl+S: Save the game", "Alt+Home: Home");
        press(Qt.Key_Home, Qt.AltModifier);
        verify(shell.view instanceof HomeView);
    }

    function test_theStackHasALimit() {
        for (let studies = 0; studies < 31; ++studies) {
            navigator.openStudy(game.snapshotOf("kalah:pits=1", ""), Study.Moves, -1);
        }
        compare(navigator.depth, 3);
    }
}
