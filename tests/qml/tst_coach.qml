import QtQuick
import QtTest
import Sowstone

ShellTest {
    name: "Coach"

    // South captures six with A; C is the only other move.
    readonly property string capture: "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S"

    function settled() {
        tryVerify(() => !shell.view.analysis.thinking, patience);
        settle();
    }

    function pitValues() {
        return all(item => item.objectName === "pitValue").map(chip => chip.text);
    }

    function test_aHintWarnsThenMarksThePitAndGoesWithThePosition() {
        start("kalah:stones=2", "Ada", "Bo");
        click("Hint");
        verify(game.ratingAtStake);
        click("Show the hint");
        verify(!game.ratingAtStake);
        tryVerify(() => /^With best play from here, Ada wins by \d+ stones\.$/.test(find("narration").text), patience);
        const marked = all(item => item instanceof CellMarks && item.hinted);
        compare(marked.length, 1);
        tryVerify(() => find("prompt").text.startsWith("Play the pit with the bulb. It "), patience);
        verify(findChild(shell, "announcer").text.startsWith(`Play pit ${marked[0].letter}. It `));
        press(Qt.Key_1);
        compare(all(item => item instanceof CellMarks && item.hinted).length, 0);
    }

    function test_analysisTriesBothSidesAndComesBackToTheGame() {
        startFrom("kalah", capture, "Ada", "cpu:1");
        press(Qt.Key_A);
        settled();
        compare(pitValues().length, 2);
        verify(pitValues().every(value => !value.includes("≈")));
        click("pitC");
        click("pite");
        compare(shell.view.game.ply, 2);
        click("Back");
        compare(game.position, capture);
    }

    function test_anEstimateNeverPassesForAProof() {
        start("toguz", "Ada", "cpu:random");
        press(Qt.Key_A);
        tryVerify(() => pitValues().length === 9, patience);
        verify(pitValues().every(value => value.startsWith("≈")));
        verify(find("verdict").text.startsWith("Estimate:"));
    }

    function test_selectingANodeShowsItsPositionAndOpensIt() {
        start("kalah:stones=2", "Ada", "cpu:random");
        press(Qt.Key_A);
        click("Tree");
        step("Depth", -1);
        step("Depth", -1);
        settled();
        compare(shell.view.analysis.nodes.count, 6);
        click("node0A");
        compare(shell.view.game.position, "0-3-3-2-2-2-2-2-2-2-2-2-0-0-N");
        settled();
        click("node1b");
        compare(shell.view.game.position, "0-3-3-2-2-2-2-0-3-3-2-2-0-0-S");
        find("Move tree").forceActiveFocus();
        press(Qt.Key_Left);
        compare(shell.view.game.position, "0-3-3-2-2-2-0-3-3-2-2-2-0-0-S");
        press(Qt.Key_Up);
        compare(shell.view.game.ply, 1);
    }

    function test_whyAnswersInASentenceWithTheTreeBehindIt() {
        start("oware", "Ada", "cpu:depth=2");
        press(Qt.Key_1);
        waitForPerson();
        const choice = all(item => item instanceof CellMarks && item.lastMove)[0].letter;
        click("Why?");
        tryVerify(() => /^(Computer|That looks like a slip).*\.$/.test(said()) && first(GameVoice).topic === GameVoice.Why, patience);
        verify(shell.boardShown);
        click("Show me more");
        tryVerify(() => all(item => item instanceof TreeBranch && item.shown).length === 1, patience);
        const shown = all(item => item instanceof TreeBranch && item.shown)[0];
        compare([shown.entry.level, shown.entry.letter], [0, choice]);
    }

    function test_aBoardTypedIntoTheEditorGivesTheWholeChainOfExtraTurns() {
        click("Menu");
        click("Position editor");
        type("0 0 0 0 2 1 10 1 0 0 0 0 1 0");
        const editor = shell.view.editor;
        compare(editor.text, "0-0-0-0-2-1-1-0-0-0-0-1-10-0-S");
        click("Analyse");
        settled();
        compare(find("narration").text, "Best turn: 1.\u00A0F E F.");
    }

    function test_theEditorTakesTheMouseAnyRulesAndStartsAGame() {
        click("Menu");
        click("Position editor");
        click("editorRules");
        chooseGame("Toguz Kumalak");
        click("cell0");
        clickOn(find("cell24"), undefined, undefined, Qt.RightButton);
        press(Qt.Key_X);
        verify(find("prompt").text.includes("last pit"));
        press(Qt.Key_Right);
        press(Qt.Key_X);
        click("Top moves");
        click("Play from here");
        click("Person", find("northPicker"));
        click("Play");
        compare([game.rules, game.position], ["toguz", "10-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-X-8-0-0-N"]);
    }

    function test_aReviewIsOneClickFromTheResultAndOffersAnotherTry() {
        start("kalah:pits=3,stones=2", "Ada", "cpu:7");
        while (!game.over) {
            clickOn(playablePits()[0]);
            waitForPerson();
        }
        const finished = game.gameId;
        click("Review");
        const review = shell.view.review;
        tryCompare(review, "complete", true, patience);
        verify(/^Accuracy: \d+% for Ada · \d+% for Anansi$/.test(find("accuracy").text), find("accuracy").text);
        verify(/^Ada could have ended \d+ stones? better off\..* The pit with the bulb was better\./.test(find("prompt").text), find("prompt").text);
        compare(all(item => item instanceof CellMarks && item.hinted).length, 1);
        click("Details");
        compare(find("prompt").text, "This move means that Ada is left with nothing to play. Ada played A and lost 12 stones. B was best.");

        const position = review.game.position;
        click("Try again");
        click("Play from here");
        verify(shell.boardShown && game.personToMove);
        compare(game.position, position);
        verify(game.gameId !== finished && !game.ratingAtStake);
    }

    function test_theVerdictIsOnTheBoardShownAndAnotherTryIsJudged() {
        startFrom("kalah", capture, "Ada", "Bo");
        click("pitC");
        click("Menu");
        click("Review this game");
        tryCompare(shell.view.review, "complete", true, patience);
        compare(shell.view.game.position, capture);
        verify(find("prompt").text.endsWith("The pit with the bulb was better. It captures 6 stones."), find("prompt").text);
        verify(find("narration").text.startsWith("Before this move: With best play from here, Ada wins"));

        click("Try again");
        click("pitC");
        compare(find("prompt").text, "That is the move from the game. Look for another.");
        click("Try again");
        press(Qt.Key_1);
        compare(find("prompt").text, "Yes, that is a best move! It captures 6 stones.");
        press(Qt.Key_Escape);
        verify(isShown("Details") && game.ply === 1);
    }

    function test_theReasonIsPlayedOutAndWrittenDown() {
        const start = "1-0-0-0-4-0-1-0-0-0-0-1-23-18-S";
        startFrom("kalah", start, "Ada", "Bo");
        click("pitA");
        click("Menu");
        click("Review this game");
        tryCompare(shell.view.review, "complete", true, patience);
        verify(find("prompt").text.includes("This move lets Bo capture 5 stones."), find("prompt").text);

        const line = shell.view.line;
        click("Show why");
        tryCompare(line, "made", 2, patience);
        compare([line.showsBetter, line.length, first(Board).board], [false, 2, line.game.board]);
        tryTold("Bo played a");
        verify(find("narration").text.startsWith("2 of 2 · Bo played a"), find("narration").text);
        press(Qt.Key_Left);
        press(Qt.Key_Left);
        press(Qt.Key_Left);
        compare([line.made, line.game.position], [0, start]);
        click("The better move");
        tryTold("Ada played E");
        press(Qt.Key_Escape);
        verify(!line.shown && isShown("Details") && game.ply === 1);

        click("Write into the game");
        const written = () => allTexts().map(text => text.text);
        tryVerify(() => written().some(text => text.includes("This move lets Bo capture 5 stones. Ada played A")), patience);
    }

    function test_aFinishedGameIsAnalysedAtItsLastMoveAndAsksForNoTables() {
        startFrom("kalah", "0-0-0-0-0-1-0-0-0-0-0-1-4-42-S", "Ada", "Bo");
        press(Qt.Key_6);
        Fixture.forgetTheAnswerOnTables();
        press(Qt.Key_A);
        settled();
        compare([pitValues().length, App.tables.question], [1, ""]);
    }

    function test_theOfferOfTablesHidesNoNotice() {
        Fixture.forgetTheAnswerOnTables();
        App.tables.need("kalah");
        App.notice("Something went wrong.");
        settle();
        const offer = first(TablesOffer);
        verify(find("notices").y + find("notices").height <= offer.mapToItem(shell, 0, 0).y);
        verify(offer.mapToItem(shell, 0, offer.height).y <= navigator.y);
        App.tables.answer(false);
    }

    function test_enterPlaysTheHintWhichNoRefusalHides() {
        startFrom("kalah", "0-0-1-0-2-0-1-0-5-0-1-0-0-0-S", "Ada", "Bo");
        press(Qt.Key_1);
        compare(all(item => item.objectName === "key").map(key => key.text), ["3", "5"]);
        press(Qt.Key_H);
        tryVerify(() => find("narration").text.startsWith("With best play"), patience);
        verify(find("prompt").text.startsWith("Play the pit"));
        const letter = all(item => item instanceof CellMarks && item.hinted)[0].letter;
        press(Qt.Key_Return);
        verify(narration().startsWith("Ada played " + letter));
    }

    // It may have finished by then. The suite `learning` has one that certainly has not.
    function test_aReviewThatIsLeftAtItsFirstVerdictYieldsItsPuzzles() {
        Profiles.choose("Ada");
        const ownPuzzles = () => {
            Learning.refresh();
            return Learning.puzzleGroups.data(Learning.puzzleGroups.index(Learning.puzzleGroups.count - 1, 0), Qt.UserRole).total;
        };
        const before = ownPuzzles();
        // F would capture three pits.
        startFrom("oware", "4-4-4-4-4-3-2-2-2-6-6-7-0-0-S", "Ada", "Bo");
        click("pitA");
        click("Menu");
        click("Review this game");
        tryVerify(() => shell.view.review.judgement !== "", patience);
        press(Qt.Key_Escape);
        tryVerify(() => ownPuzzles() === before + 1, patience);
    }

    function test_theEmptyCardLeadsToGamesAndAnImportedOneYieldsPuzzles() {
        Profiles.choose("Yan");
        navigator.open(Navigator.Learn);
        click("Puzzles");
        click("From your games");
        verify(shell.view instanceof GamesView);
        findChild(shell, "transfer").openText(`[Variant "kalah"] [FEN "${capture}"] [South "Master"] 1. C *`);
        click("Review");
        let kept = false;
        shell.view.review.puzzlesKept.connect(() => kept = true);
        shell.view.review.start(shell.view.study.game);
        tryVerify(() => kept, patience);
        click("Train");
        click("Puzzles from reviewed games");
        click("Puzzle 1");
        tryTold("The game went on with C, but there is a better move.");
    }

    function test_aReviewedMistakeComesBackAsAPuzzle() {
        startFrom("kalah", capture, "Ada", "Bo");
        click("pitC");
        click("Menu");
        click("Review this game");
        let kept = false;
        shell.view.review.puzzlesKept.connect(() => kept = true);
        shell.view.review.start(game);
        tryVerify(() => kept, patience);
        navigator.goHome();
        Profiles.choose("Ada");
        click("Learn");
        click("Puzzles");
        click("From your games");
        tryVerify(() => all(item => item instanceof NumberButton).length > 0, patience);
    }
}
