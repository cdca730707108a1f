import QtQuick
import QtTest
import Sowstone

// The games whose moves are more than a pit, and the starts that are not the usual one.
ShellTest {
    id: root

    readonly property string beforeSafari: "A6L a6R A4R a6R A5L a3R"

    function lastMove() {
        return narration().match(/played (\S+)\./)[1];
    }

    function open(rules, moves) {
        findChild(shell, "transfer").openText(`[Variant "${rules}"]\n[South "Ada"]\n[North "Bo"]\n\n${moves} *`);
        click("Play from here");
        click("Against a person");
        click("Play");
        settle();
    }

    name: "World"

    function test_aDirectionIsChosenWithTheMouseAndPreviewedFirst() {
        start("oanquan", "Ada", "Bo");
        click("pitC");
        compare(game.ply, 0);
        verify(find("prompt").text.startsWith("Which way?"));
        mouseMove(find("To the left"));
        tryVerify(() => /^CL: .*Sows clockwise/.test(find("To the left").Accessible.description) && said().startsWith("From this pit you sow 5 stones."), patience);
        click("To the right");
        compare(lastMove(), "CR");
        verify(!isShown("To the right"));
    }

    function test_aDigitAndAnArrowPlayAndEscapeTakesTheQuestionBack() {
        start("bao", "Ada", "Bo");
        press(Qt.Key_6);
        press(Qt.Key_Escape);
        verify(!game.board.picker.asking && game.ply === 0);
        press(Qt.Key_7);
        press(Qt.Key_Left);
        compare(lastMove(), "A7L*");
        press(Qt.Key_5);
        press(Qt.Key_Left);
        compare(lastMove(), "a5L"); // what enters at North's left is sown towards the left of the screen
    }

    function test_anAnswerIsReachedByTabAndGivesTheKeyboardBack() {
        start("oanquan", "Ada", "Bo");
        press(Qt.Key_3);
        press(Qt.Key_Tab);
        verify(find("To the left").activeFocus);
        verify(find("To the left").Accessible.description.startsWith("CL"));
        press(Qt.Key_Return);
        compare(lastMove(), "CL");
        verify(root.Window.activeFocusItem instanceof PitButton);
    }

    function test_aDirectionIsChosenByTouch() {
        start("oanquan", "Ada", "Bo");
        for (const name of ["pitC", "To the left"]) {
            const item = find(name);
            touchEvent(item).press(0, item).commit();
            touchEvent(item).release(0, item).commit();
        }
        tryCompare(game, "ply", 1, patience);
        compare(lastMove(), "CL");
    }

    function test_aSafariIsOfferedAndCanBeDeclined_data() {
        return [{ tag: "Safari", move: "A8R>" }, { tag: "Stop", move: "A8R" }];
    }

    function test_aSafariIsOfferedAndCanBeDeclined(data) {
        open("bao", beforeSafari);
        click("pitA8");
        click(data.tag);
        compare(lastMove(), data.move);
    }

    function test_theArrowsReachAllFourRowsAndADigitPlaysInTheCursorsRow() {
        start("bao-kujifunza", "Ada", "Bo");
        const visited = [];
        for (const key of [Qt.Key_Up, Qt.Key_Up, Qt.Key_Up, Qt.Key_Down, Qt.Key_Down, Qt.Key_Down]) {
            press(key);
            visited.push(root.Window.activeFocusItem.letter);
        }
        compare(visited.join(" "), "a8 b8 b8 a8 A1 B1");
        press(Qt.Key_1);
        verify(lastMove().startsWith("B1"));
    }

    function test_theSwapIsOfferedOnceAndARematchChangesSeats() {
        start("kalah:pie=on", "Ada", "Bo");
        verify(!isShown("Swap sides"));
        press(Qt.Key_1);
        verify(isShown("Swap sides"));
        press(Qt.Key_X);
        compare(game.position, "4-4-4-4-4-4-0-5-5-5-5-4-0-0-S");
        verify(!isShown("Swap sides"));
        resign();
        click("Rematch");
        compare([game.south, game.southToMove, game.ratingAtStake], ["Bo", true, true]);
    }

    function test_theSwapCoversNoLetter() {
        const check = scene => {
            settle();
            const swap = find("swap");
            const texts = allTexts().filter(text => !isInside(text, swap));
            verify(texts.length > 8);
            compare(texts.filter(text => overlap(text, swap) && isInside(text, first(PlayableBoard))).map(text => text.text), [], scene);
        };
        App.settings.namesPits = true;
        for (const [width, height, percent] of [[1280, 800, 100], [800, 500, 100], [800, 500, 200]]) {
            resize(width, height);
            App.settings.textPercent = percent;
            for (const rules of ["kalah:pie=on", "kalah:pie=on,pits=9", "kalah:pie=on,pits=2"]) {
                start(rules, "Ada", "Bo");
                press(Qt.Key_1);
                check(`${rules} at ${width}, ${percent}%`);
                navigator.openStudy(game.snapshot(), Study.Moves, -1);
                check(`the study of ${rules} at ${width}, ${percent}%`);
                navigator.back();
            }
        }
    }

    function test_aGameOfLongMovesIsSavedAndResumedWithWhatWasUndone() {
        start("oanquan", "Ada", "Bo");
        for (const key of [Qt.Key_3, Qt.Key_Right, Qt.Key_2, Qt.Key_Left]) {
            press(key);
        }
        game.waiveRating();
        game.undo();
        verify(Fixture.flush(App.saver));
        const [id, position] = [game.gameId, game.position];
        relaunch();
        resume(id);
        compare([game.position, game.ply, game.canRedo], [position, 1, true]);
    }

    function test_aGameOfTheFamilyStartsWithAHeadStartAndIsNotRated() {
        chooseGame("Ouril");
        click("Play a friend");
        click("Family game");
        step("Head start", 1);
        step("Head start", 1);
        click("Play");
        compare([game.rules, game.position, game.ratingAtStake], ["ouril", "4-4-4-4-4-4-3-3-4-4-4-4-2-0-S", false]);
    }

    function test_aRandomStartDiffersFromTheUsualOne() {
        click("Set up a game");
        click("Random start");
        click("Play");
        const pits = game.position.split("-");
        compare(pits.slice(0, 6), pits.slice(6, 12));
        verify(pits.slice(0, 6).some(stones => stones !== "4") && !game.ratingAtStake);
    }

    function test_omwesosStonesAreArrangedByHandOrByName() {
        chooseGame("Omweso");
        click("Set up a game");
        click("Arrange the seeds");
        click("pitB1");
        click("pita1");
        tryTold("stay on their own side");
        ["pitA1", "pitA1", "pitA1"].forEach(pit => click(pit));
        verify(!find("Done").enabled);
        click("pitB2");
        click("Front row", all(item => item instanceof Segmented)[0]);
        click("Done");
        click("Play");
        compare(game.position, "3-0-0-0-0-0-0-0-0-5-4-4-4-4-4-4-4-4-4-4-4-4-4-4-0-0-0-0-0-0-0-0-0-0-S");
        compare([find("southPlate").detail, game.ratingAtStake], ["32 seeds · your turn", false]);
    }

    function test_aChoiceInSecretShowsNowhereUntilBothHaveChosen() {
        chooseGame("Malaysian Congkak");
        click("Play a friend");
        verify(!isShown("Who starts"));
        click("Play");
        verify(find("prompt").text.includes("looks away"));
        Commands.moves.triggered();
        press(Qt.Key_5);
        settle();
        compare(narration(), game.south + " has chosen a pit, in secret.");
        compare(first(MoveChip).letter, "?");
        verify(!told.some(text => /\bE\b/.test(text)) && all(item => item instanceof CellMarks && item.lastMove).length === 0);
        first(BoardView).study(Study.Review, -1);
        tryTold("The coach waits until both have chosen.");
        verify(shell.boardShown);
        mouseMove(find("pitc"));
        verify(said().includes("Both choose") && !said().includes("Sow"));
        click("pitc");
        verify(/sowed E while .* sowed c/.test(narration()), narration());
        settle();
        compare(first(MoveChip).letter, "E");
        verify(first(MoveChip).gain > 0);
    }

    function test_aRoundEndsWithAPauseAndItsScore() {
        startFrom("congkak:rounds=3", "0-0-0-0-0-0-1-0-0-0-0-0-0-0-55-42-S-r1S", "Ada", "cpu:1");
        click("pitG");
        tryShown("You win this round!");
        compare(shownScore(), "56 – 42");
        verify(game.ply === 1 && find("Next round").activeFocus);
        press(Qt.Key_Return);
        tryVerify(() => game.ply > 1, patience);
        verify(!isShown("Next round"));
    }

    function test_aGameOfTheAtlasIsFoundOnTheMapAndPlayed() {
        click("Choose a game");
        click("Atlas");
        click("marker6");
        click("About Hus");
        verify(all(item => item.objectName === "fact").some(fact => fact.text === "People: Namibia"));
        click("Choose this game");
        click("Play the computer");
        compare(game.rules, "hus");
    }

    function test_aVariantIsFoldedUnderItsGame() {
        click("Choose a game");
        click("Games like Oware");
        click("Ouril");
        tryCompare(Profiles, "rules", "ouril", patience);
    }

    function test_theCoachHintsAndAnalysesOnFourRows() {
        open("bao", beforeSafari);
        press(Qt.Key_H);
        tryVerify(() => said().startsWith("Play the pit with the bulb, and then the arrow with the bulb."), patience);
        verify(/Sows (counter-)?clockwise/.test(first(GameVoice).hint.spoken));
        press(Qt.Key_A);
        tryVerify(() => all(item => item.objectName === "pitValue").length > 0, patience);
        click("Tree");
        click("node0A8R>");
        compare(shell.view.game.ply, 7);
    }
}
