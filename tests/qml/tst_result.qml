import QtQuick
import QtTest
import Sowstone

// The end of a game or a round, and what is offered next.
TourTest {
    id: root

    name: "Result"

    function test_aSetCountsOnItsWinnersPlateAsSoonAsItsCardShows() {
        startFrom("mangala:sets=5", "0-0-0-0-0-1-1-0-2-0-1-1-27-15-S-r2N-m0:1", "Ada", "Bo");
        const sets = () => ["southPlate", "northPlate"].map(name => find(name).detail.includes("1 set won"));
        compare(sets(), [false, true]);
        play(6);
        verify(first(RoundPanel));
        compare(sets(), [true, true]);
    }

    function test_aResultLeavesTheStoresInSight_data() {
        return [{ tag: "kalah", size: [800, 500] }, { tag: "oware", size: [1280, 800] }, { tag: "congkak", size: [1280, 720] }];
    }

    function test_aResultLeavesTheStoresInSight(data) {
        resize(...data.size);
        start(data.tag, "Ada", "Bo");
        resign();
        settle();
        verify(!overlap(find("stage"), find("marks64")) && !overlap(find("stage"), find("marks65")));
        compare(all(item => item instanceof CellMarks && item.counted).map(marks => marks.objectName), ["marks64", "marks65"]);
        click("Show the board");
        verify(named("count").length > 0);
    }

    function test_aResultCutsThroughNoCount() {
        resize(800, 500);
        for (const rules of ["mangala", "toguz", "bao", "oanquan"]) {
            start(rules, "Ada", "Bo");
            resign();
            settle();
            const figures = allTexts().filter(item => isInside(item, first(Board)));
            compare(figures.filter(item => /^\d+$/.test(item.text) && overlap(item, find("stage"))).map(item => item.text), [], rules);
        }
    }

    function test_theLastStonesAreAccountedForWhenBothGetSome() {
        startFrom("oware", "0-0-0-1-0-2-1-2-3-0-1-0-20-18-S", "Sharer", "cpu:1");
        play(6);
        compare(find("remarks").text, "You have more than half of the seeds. Of the seeds that were left, you got 1, and Pip got 4.");
    }

    function test_aBeginnersLookAtTheChampionIsGentleAndLeavesHomeOnTheLadder() {
        Fixture.seat("Curious", "cpu:1", "");
        Fixture.forgetTheAnswerOnTables();
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        resign();
        navigator.goHome();
        click("Progress");
        shell.view.play("cpu:8");
        compare([game.kindName, App.tables.question], ["with the coach", ""]);
        navigator.goHome();
        compare(find("Play the computer").detail, "Pip · with the coach");
    }

    function test_aWinIsNotCelebratedAgainOnTheWayBack() {
        startFrom("kalah", "0-0-0-0-0-1-0-0-0-0-0-1-42-4-S", "Once", "cpu:1");
        play(6);
        tryVerify(() => first(ResultPanel)?.arrives, patience);
        navigator.openRules("kalah");
        navigator.back();
        verify(!first(ResultPanel).arrives);
    }

    function test_aResultTakesTheKeyboardComesBackAndIsOfferedAgainAfterAnUndo() {
        startFrom("kalah", "1-0-0-0-0-0-0-0-0-0-5-1-17-24-S", "Again", "cpu:4");
        for (let ending = 0; ending < 2; ++ending) {
            press(Qt.Key_1);
            verify(find("Rematch").activeFocus && find("easier"));
            press(Qt.Key_Escape);
            click("Result");
            verify(first(ResultPanel));
            compare(first(ResultPanel).ending.series, "");
            click("Undo");
        }
    }

    function test_progressLeadsBackToTheGameThatItBegan() {
        Fixture.seat("Returner", "cpu:1", "");
        click("Progress");
        click("Take on Pip");
        play(1);
        waitForPerson();
        const id = game.gameId;
        click("Back");
        click("Go on with Pip");
        tryVerify(() => shell.boardShown, patience);
        compare(game.gameId, id);
    }

    function test_afterALossToTheEasiestLevelAHeadStartIsOffered() {
        for (let seed = 1; !first(ResultPanel)?.score.northWon; ++seed) {
            game.setSeed(seed);
            start("kalah:pits=3,stones=3", "Low", "cpu:1");
            playOut();
        }
        click("Try with a head start");
        compare([game.north, game.friendly, game.southToMove, game.position], ["cpu:1", true, true, "3-3-3-2-2-3-2-0-S"]);
        playOut();
        verify(!isShown("Try with a head start"));
    }

    function test_aMatchLostByOneSetIsNoHeavyLoss_data() {
        return [{ tag: "close", round: "r3S-m1:1", heavy: false }, { tag: "every set", round: "r2N-m0:1", heavy: true }];
    }

    function test_aMatchLostByOneSetIsNoHeavyLoss(data) {
        startFrom("mangala:sets=3", "0-0-0-0-0-1-1-0-2-0-1-1-10-32-S-" + data.round, "Lu", "cpu:4");
        play(6);
        game.board.finishAnimation();
        tryVerify(() => first(ResultPanel)?.ending.fresh, patience);
        compare(find("easier").highlighted, data.heavy);
    }

    function test_aSetsCardSaysHowTheMatchStands() {
        startFrom("mangala:sets=5", "0-0-0-0-0-1-1-0-2-0-1-1-27-15-S-r2N-m0:1", "Ada", "Bo");
        play(6);
        compare(find("setsWon").text, "You have won 1 set each.");
    }

    function test_onlyItsOwnPlayerIsToldOfAnOldGameThatTheyWin() {
        Fixture.seat("Winner", "cpu:1", "");
        startFrom("kalah", "0-0-0-0-0-1-0-0-0-0-0-1-42-4-S", "Winner", "cpu:1");
        play(6);
        const id = game.gameId;
        for (const [viewer, headline] of [["Sister", "Winner wins!"], ["Winner", "You win!"]]) {
            navigator.goHome();
            Fixture.seat(viewer, "cpu:1", "");
            resume(id);
            compare(find("headline").text, headline);
        }
    }
}
