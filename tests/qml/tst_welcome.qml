import QtQuick
import QtTest
import Sowstone

// A newcomer's first ten minutes, and what brings them back. The tests run in the order of their names.
TourTest {
    id: root

    // South's only move wins.
    readonly property string won: "0-0-0-0-0-1-0-0-0-0-0-1-42-4-S"

    function guideSays() {
        return first(GameVoice).heading + "|" + said();
    }

    name: "Welcome"

    function test_1_onePathLeadsFromHomeThroughTheLessonToACoachedGame() {
        click("New to mancala?");
        verify(find("explanation").text.includes("Gather more stones"));
        click("Next");
        verify(find("explanation").text.length < 100);
        compare(all(item => item.objectName === "flow").length, 12);
        for (const pit of "44243") {
            press(pit);
            verify(/^(Well done! \w|You win)/.test(find("feedback").text), find("feedback").text);
            click(pit === "3" ? "Play with the coach" : "Next");
        }
        compare([game.rules, game.north, game.ratingAtStake], ["kalah", "cpu:1", false]);
        awaitCoach();
        compare(guideSays(), "|You can earn an extra turn. Can you find the pit?");
        press(Qt.Key_R);
        verify(!game.ratingAtStake);
        press(Qt.Key_Escape);
        compare(find("Play the computer").detail, "Pip · with the coach");
        click("Play the computer");
        compare([game.north, game.kindName], ["cpu:1", "with the coach"]);
        navigator.play("kalah", "cpu:3", GameSetup.Standard);
        navigator.goHome();
        compare(find("Play the computer").detail, "Kiko · Level 3 · Casual");
    }

    function test_2_aFirstGameOffersItsLessonAndExplainsEachRuleOnce() {
        Profiles.choose("Ada");
        start("mangala", "Ada", "Bo");
        tryVerify(() => guideSays().startsWith("New to Mangala?"), patience);
        compare(find("flow", find("marks0")).name, "next");
        click("Take the lesson");
        verify(first(LessonView).title.startsWith("Mangala"));
        press(Qt.Key_Escape);
        press(Qt.Key_4);
        compare(guideSays(), "Extra turn!|If your last marble lands in your own store, you move again.");

        start("mangala", "Ada", "Bo");
        press(Qt.Key_4);
        compare(all(item => /^(card|flow)$/.test(item.objectName)), []);
    }

    function test_aCaptureIsToldOnlyOnceItsStonesHaveLanded() {
        startFrom("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "Ada", "Bo");
        game.board.pace = 1000;
        press(Qt.Key_1);
        const words = first(GameVoice).commentary;
        compare(words.news, "");
        game.board.finishAnimation();
        compare(words.news, "Ada captured 6 stones.");
    }

    function test_eachStoreBearsItsOwnersFace() {
        start("kalah", "Ada", "cpu:2");
        compare(all(item => item instanceof StoreName).map(store => all(item => item instanceof Avatar, store)[0].name),
                ["faces/" + Profiles.pictureOf("Ada"), "opponents/kirpi"]);
    }

    function test_theScoreCountsUpAndTheLosersStopsFirst() {
        startFrom("kalah", won, "Ada", "cpu:1");
        playOut();
        const scores = [0, 0.13, 0.4, 1].map(progress => {
            first(ResultPanel).progress = progress;
            return shownScore();
        });
        compare(scores, ["0 – 0", "3 – 3", "24 – 5", "43 – 5"]);
    }

    function test_aLossSaysWhatWentWellAndOffersAnEasierOpponent() {
        startFrom("kalah", "1-0-0-0-0-0-0-0-0-0-5-1-17-24-S", "Lu", "cpu:4");
        playOut();
        verify(find("consolation").text.startsWith("So close!"));
        // Nobody has been beaten yet, so that is the first step of the ladder.
        click("An easier game with Pip");
        compare([game.south, game.north, game.southToMove], ["Lu", "cpu:1", true]);
        Profiles.choose("Lu");
        compare(Profiles.computer, "cpu:1");
    }

    function test_afterAHeavyLossTheEasierOpponentComesFirst() {
        startFrom("kalah", "1-0-0-0-0-0-0-0-0-0-5-1-7-34-S", "Lu", "cpu:4");
        playOut();
        tryVerify(() => find("An easier game with Pip").activeFocus, patience);
        verify(!find("Rematch").highlighted);
        compare(find("remarks").text, "You have no stones left to sow. The last stone on the board went to Twiga.");
    }

    function test_homeLeadsWithTheGameThatWasLeft() {
        Fixture.seat("Returner", "cpu:1", "");
        tryVerify(() => find("Play the computer").highlighted, patience);
        press(Qt.Key_Return);
        play(3);
        const id = game.gameId;
        click("Home");
        tryVerify(() => find("Continue").activeFocus, patience);
        verify(!find("Play the computer").highlighted);
        press(Qt.Key_Return);
        tryVerify(() => shell.boardShown, patience);
        compare(game.gameId, id);
    }

    function test_homeAndTheLeaderboardKeepTheGameJustPlayed() {
        start("oware:pits=4", "Ada", "Bo");
        press(Qt.Key_L);
        tryShown("Rules: Oware (Pits: 4)");
        press(Qt.Key_Escape);
        click("Home");
        compare(find("featured").text, "Oware (Pits: 4)");
        click("Play the computer");
        compare(game.rules, "oware:pits=4");
    }

    function test_onlyAWinIsCelebratedAndNotAgainstTheWishForStillness_data() {
        return [{ tag: "win", south: "Ada", north: "cpu:1", still: false, won: true, confetti: true },
                { tag: "still", south: "Ada", north: "cpu:1", still: true, won: true, confetti: false },
                { tag: "loss", south: "cpu:1", north: "Ada", still: false, won: false, confetti: false }];
    }

    function test_onlyAWinIsCelebratedAndNotAgainstTheWishForStillness(data) {
        App.settings.animationSpeed = Settings.Fast;
        App.settings.reducedMotion = data.still;
        startFrom("kalah", won, data.south, data.north);
        playOut();
        compare(find("headline").text, data.won ? "You win!" : "Pip wins this time.");
        const confetti = findChild(first(ResultPanel), "confetti");
        compare(confetti.visible || confetti.progress > 0, data.confetti);
        tryEqual(() => shownScore(), "43 – 5");
        tryEqual(() => all(item => item instanceof AppButton && item.highlighted).map(one => one.text), [data.won ? "Take on Kirpi" : "Rematch"]);
        press(Qt.Key_Escape);
        verify(!first(ResultPanel));
    }

    function test_aWinLeadsOnToTheNextLevelAndShowsInTheProgress() {
        Profiles.choose("Eve");
        do {
            start("kalah", "Eve", "cpu:1");
            for (waitForPerson(); !game.over; waitForPerson()) {
                game.play(playablePits().pop().cell);
                awaitSave();
            }
        } while (find("headline").text !== "You win!");
        tryEqual(() => find("stars").won, 2);
        compare(find("badge").entry.name, "First win");
        click("Take on Kirpi");
        compare([game.north, game.southToMove], ["cpu:2", false]);
        navigator.open(Navigator.Progress);
        tryEqual(() => all(item => item instanceof OpponentCard).map(card => card.entry.stars), [2, 0, 0, 0, 0, 0, 0, 0]);
        compare(find("tryNext").text, "Take on Kirpi");
        compare(all(item => item instanceof Badge).map(badge => badge.entry.earned), [true, false]);
        compare(all(item => item instanceof VisitedGame).map(card => card.text), ["Kalah"]);
        Profiles.choose("Nobody yet");
        waitFor(EmptyState);
        click("Take on Pip");
        compare([game.south, game.north, game.kindName], ["Nobody yet", "cpu:1", "with the coach"]);
    }

    function resignAfterAFewMoves() {
        for (waitForPerson(); game.ply < 5; waitForPerson()) {
            clickOn(playablePits()[0]);
        }
        resign();
    }

    function test_theMatchedComputerFollowsTheRatingThroughASeries() {
        Fixture.seat("Flo", "cpu:rating=2000", "");
        click("Play the computer");
        tryEqual(() => game.north, "cpu:rating=1100");
        resign();
        tryEqual(() => find("ratings").text, "A game this short does not count on the leaderboard.");
        click("Rematch");
        resignAfterAFewMoves();
        tryVerify(() => first(ResultPanel).ending.series !== "", patience);
        click("Rematch");
        tryEqual(() => game.north, "cpu:rating=1020");
        resignAfterAFewMoves();
        compare(first(ResultPanel).ending.ratings, ""); // a guess is no news to give someone who has lost
        tryEqual(() => [find("remarks").text, find("series").text], ["You resigned.", "Echo leads by 3 games to 0."]);
        navigator.openPlayer("Flo", "kalah");
        waitFor(GameRow);
        verify(!first(RatingChart));
    }

    function test_theDailyPuzzleBeginsAStreakForItsSolverAlone() {
        Profiles.choose("Gus");
        click("Today's puzzle");
        const puzzle = first(PuzzleView).puzzles;
        while (puzzle.phase !== Exercise.Done) {
            press(Qt.Key_H);
            verify(puzzle.hintCell >= 0);
            press(Qt.Key_Return);
            tryVerify(() => puzzle.phase !== Exercise.Watching, patience);
        }
        verify(/^Well done!( With best play .*)?$/.test(find("feedback").text), find("feedback").text);
        click("Done");
        tryEqual(() => find("Today's puzzle").Accessible.description, "You have solved one today.");
        compare(Learning.streak, 1);
        navigator.open(Navigator.Progress);
        waitFor(Badge);
        verify(!allTexts().some(item => item.text === "Days in a row"));
        navigator.back();
        Profiles.choose("Hal");
        tryEqual(() => find("Today's puzzle").Accessible.description, "A new one every day.");
    }

    function test_inATallWindowTheBoardStandsWithTheNearStoreAtTheBottom_data() {
        return [{ tag: "kalah", next: "pitB" }, { tag: "congkak", next: "pitA" }];
    }

    function test_inATallWindowTheBoardStandsWithTheNearStoreAtTheBottom(data) {
        resize(480, 860);
        start(data.tag, "Ada", "Bo");
        const down = name => find(name).mapToItem(null, 0, 0).y;
        verify(down("marks64") > down("marks65") + 400);
        verify(down("pitB") > down("pitA"));
        press(Qt.Key_Down);
        compare(root.Window.activeFocusItem.objectName, data.next);
        click("pitC");
        verify(narration().startsWith("Ada played C."));
    }
}
