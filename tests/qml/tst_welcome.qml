import QtQuick
import QtTest
import Sowstone

// A newcomer's first ten minutes, and what brings them back. The tests run in the order of their names.
TourTest {
    id: root

    // South's only move wins.
    readonly property string won: "0-0-0-0-0-1-0-0-0-0-0-1-42-4-S"

    function guideSays() {
        return all(item => item instanceof Text, find("guide")).map(item => item.text).join("|");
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
        compare(guideSays(), "Coach|You can earn an extra turn. Can you find the pit?");
        press(Qt.Key_R);
        verify(!game.ratingAtStake);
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
        compare(guideSays(), "Extra turn|If your last stone lands in your own store, you move again.");

        start("mangala", "Ada", "Bo");
        press(Qt.Key_4);
        compare(all(item => /^(guide|flow)$/.test(item.objectName)), []);
    }

    function test_aCaptureIsToldOnlyOnceItsStonesHaveLanded() {
        startFrom("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "Ada", "Bo");
        game.board.pace = 1000;
        press(Qt.Key_1);
        compare(find("narration").text, "Ada played A.");
        game.board.finishAnimation();
        compare(find("narration").text, "Ada played A. Captures 6 stones.");
    }

    function test_eachStoreBearsItsOwnersNameAndColour() {
        start("kalah", "Ada", "Bo");
        const chips = all(item => item instanceof StoreName);
        compare(chips.map(chip => chip.text), ["Ada", "Bo"]);
        verify(!Qt.colorEqual(chips[0].color, chips[1].color));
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
        return [{ tag: "win", south: "Ada", north: "cpu:1", still: false, trophy: true, confetti: true },
                { tag: "still", south: "Ada", north: "cpu:1", still: true, trophy: true, confetti: false },
                { tag: "loss", south: "cpu:1", north: "Ada", still: false, trophy: false, confetti: false }];
    }

    function test_onlyAWinIsCelebratedAndNotAgainstTheWishForStillness(data) {
        App.settings.animationSpeed = Settings.Fast;
        App.settings.reducedMotion = data.still;
        startFrom("kalah", won, data.south, data.north);
        playOut();
        compare(all(item => item.objectName === "trophy").length > 0, data.trophy);
        const confetti = findChild(shell.view, "confetti");
        compare(confetti.visible || confetti.progress > 0, data.confetti);
        compare(find("score").text, "5 – 43");
        tryEqual(() => all(item => item instanceof AppButton && item.highlighted).map(one => one.text), [data.trophy ? "Take on level 2" : "Review"]);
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
        } while (find("result").text !== "Eve wins");
        tryVerify(() => find("turningPoint").enabled, patience);
        click("Take on level 2");
        compare([game.north, game.southToMove], ["cpu:2", false]);
        navigator.open(Navigator.Progress);
        tryEqual(() => find("Kalah").Accessible.description, "1 of 8. Level 1 · First steps");
        Profiles.choose("Ada");
        tryEqual(() => find("Kalah").Accessible.description, "0 of 8. None yet");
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
        tryEqual(() => find("ratings").text, "Flo has played a first rated game.");
        click("Rematch");
        tryEqual(() => game.north, "cpu:rating=1020");
        resignAfterAFewMoves();
        tryVerify(() => /^Flo: rating \d+\? \(−\d+\)$/.test(find("ratings").text), patience);
        tryEqual(() => find("series").text, "Games won: Flo 0, Computer 3");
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
        verify(/That makes 1 day in a row\. Your puzzle rating is \d+\?\.$/.test(find("feedback").text), find("feedback").text);
        click("Done");
        tryEqual(() => find("Today's puzzle").Accessible.description, "Solved! 1 day in a row");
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
        verify(find("narration").text.startsWith("Ada played C."));
    }
}
