import QtQuick
import QtTest
import Sowstone

// Progress lasts from one test to the next, and they run in the order of their names.
ShellTest {
    id: root

    name: "Learn"

    function openCatalogue() {
        navigator.open(Navigator.Learn);
    }

    function exercise() {
        return all(item => item instanceof ExerciseView)[0].exercise;
    }

    function feedback() {
        return find("feedback").text;
    }

    function pressEnterOn(name) {
        tryVerify(() => find(name).activeFocus, patience);
        press(Qt.Key_Return);
    }

    function openPuzzle(game, number) {
        openCatalogue();
        click("Puzzles");
        click(game);
        click("Puzzle " + number);
    }

    function test_aStepExplainsWhatWentWrongAndIsResumed() {
        openCatalogue();
        click("Oware");
        verify(find("explanation").text.includes("Gather more seeds"));
        pressEnterOn("Next");
        click("pita");
        compare(feedback(), "Pit a is your opponent's. Choose one in your own row.");
        click("pitA");
        verify(feedback().startsWith("Not quite: your last seed landed in the marked pit, which now holds 5."), feedback());
        compare(all(item => item instanceof CellMarks && item.mark === BoardModel.Landing).map(marks => marks.letter), ["E"]);
        pressEnterOn("Try again");

        // The cursor starts from the right, on F.
        mouseMove(root, 0, 0);
        tryVerify(() => all(item => item instanceof PlayableBoard)[0].activeFocus, patience);
        press(Qt.Key_Left);
        verify(find("pitF").Accessible.description.startsWith("F: 4 seeds"));
        compare(feedback(), "From this pit you sow 4 seeds.");
        press(Qt.Key_Return);
        compare(feedback(), "Well done! One seed fell into each pit along the way.");

        press(Qt.Key_Escape);
        verify(find("Oware").Accessible.description.startsWith("1 of 6"));
        click("Oware");
        compare(exercise().step, 2);
        press(Qt.Key_Escape);
        verify(shell.view instanceof CatalogueView);
        press(Qt.Key_Escape);
        verify(shell.view instanceof HomeView);
    }

    // `right` holds, for each step, the numbers of the pits that do what it asks.
    function test_everyLessonIsPlayedThrough_data() {
        return [
            { tag: "Kalah", rules: "kalah", right: ["456", "4", "2", "46", "3"] },
            { tag: "Ayo", rules: "ayo", right: ["5", "3", "3", "3"] },
            { tag: "Oware", rules: "oware", right: ["3456", "4", "5", "5", "5", "4"] },
            { tag: "Avalanche", rules: "avalanche", right: ["5", "4", "3", "3", "5"] },
            { tag: "Congkak", rules: "congkak", right: ["6", "4", "3", "3", "4", "6"] },
            { tag: "Mangala", rules: "mangala", right: ["56", "4", "5", "2", "6"] },
            { tag: "Toguz Kumalak", rules: "toguz", right: ["589", "9", "58", "8", "8"] }
        ];
    }

    function test_everyLessonIsPlayedThrough(data) {
        openCatalogue();
        click(data.tag);
        click("Step 1");
        const lesson = exercise();
        compare(lesson.steps, data.right.length);
        data.right.forEach((right, step) => {
            compare(lesson.step, step + 1);
            verify(find("explanation").text.length > 30);
            let accepted = "";
            for (let number = 1; number <= lesson.board.pits; ++number) {
                press(String(number));
                if (lesson.phase === Exercise.Done) {
                    accepted += number;
                } else {
                    verify(lesson.feedbackIsWarning && feedback() !== "");
                    const dangers = all(item => item instanceof CellMarks && item.mark === BoardModel.Loss);
                    compare(dangers.length, feedback().includes("can still capture") ? 1 : 0, feedback());
                }
                if (first(LessonFinale)) {
                    verify(find("headline").text.startsWith("You can play " + data.tag));
                    press(Qt.Key_Escape);
                }
                if (lesson.phase !== Exercise.Asking) {
                    click("Try again");
                }
            }
            compare(accepted, right, lesson.title);
            click("pit" + "ABCDEFGHI"[right[0] - 1]);
            pressEnterOn(step < lesson.steps - 1 ? "Next" : "Play with the coach");
        });
        compare([game.rules, game.kindName], [data.rules, "with the coach"]);
        click("Back");
        verify(shell.view instanceof CatalogueView);
    }

    function test_aDoubleClickOnNextSkipsNoStep() {
        navigator.openLesson("ayo");
        shell.view.goTo(0);
        mouseDoubleClickSequence(reach("Next"));
        compare(shell.view.lesson.step, 1);
    }

    function test_aDoubleClickOnNextSkipsNoPuzzle() {
        openPuzzle("Congkak", 1);
        mouseDoubleClickSequence(reach("Next"));
        verify(find("puzzleLabel").text.includes(" 2 of "), find("puzzleLabel").text);
    }

    function test_aWinningMoveIsCalledAWinWhileAStepIsStillOpen() {
        Fixture.seat("Hasty", "cpu:1", "");
        navigator.openLesson("kalah");
        shell.view.goTo(5);
        click("pitC");
        verify(feedback().endsWith("You win!"), feedback());
    }

    // The numbers of the learner's pits in the solution, which is shown and then taken back.
    function peek() {
        click("Show solution");
        tryCompare(exercise(), "phase", Exercise.Done, patience);
        const numbers = exercise().spokenFeedback.match(/^Solution: (.*?[^\d])\./)[1].match(/[A-I]/g)
                                  .map(letter => String("ABCDEFGHI".indexOf(letter) + 1));
        const marked = all(item => item.objectName === "order" && /[A-I]/.test(item.parent.letter));
        const drawn = [];
        marked.forEach(chip => chip.text.split("·").forEach(turn => drawn[turn] = String("ABCDEFGHI".indexOf(chip.parent.letter) + 1)));
        compare(drawn.filter(Boolean), numbers);
        click("Try again");
        compare(all(item => item.objectName === "order").length, 0);
        return numbers;
    }

    function test_puzzlesAreMissedRetriedSolvedAndRemembered_data() {
        return [{ tag: "Kalah", number: 1 }, { tag: "Mangala", number: 20 }, { tag: "Oware", number: 100 }];
    }

    function test_puzzlesAreMissedRetriedSolvedAndRemembered(data) {
        openPuzzle(data.tag, data.number);
        const puzzles = exercise();
        const solution = peek();

        clickOn(playablePits().find(pit => pit.letter !== "ABCDEFGHI"[solution[0] - 1]));
        tryCompare(puzzles, "phase", Exercise.Missed, patience);
        verify(feedback() !== "");
        pressEnterOn("Try again");

        for (const number of solution) {
            tryCompare(puzzles, "phase", Exercise.Asking, patience);
            verify(!puzzles.namesPits);
            press(number);
        }
        compare(find("cheer").text, "Solved!");
        pressEnterOn("Next");
        verify(find("puzzleLabel").text.endsWith(`${data.number + 1} of 108`));

        click("Back");
        verify(find("Puzzle " + data.number).done);
        verify(!find("Puzzle " + (data.number + 1)).done);
        click("Back");
        verify(find(data.tag).Accessible.description.startsWith("1 of 108"));
    }

    function test_afterAMissAnotherPitIsPlayedAtOnceAndTheSameOneOnlyTakesItBack() {
        Fixture.seat("Retrier", "cpu:1", "");
        navigator.openLesson("kalah");
        const lesson = exercise();
        lesson.goTo(2);
        compare(lesson.task, "Earn an extra turn.");
        for (const [pit, phase] of [["A", Exercise.Missed], ["A", Exercise.Asking], ["A", Exercise.Missed], ["c", Exercise.Asking],
                                    ["A", Exercise.Missed], ["D", Exercise.Done]]) {
            click("pit" + pit);
            compare(lesson.phase, phase, pit);
        }
    }

    function test_arrowsMoveAmongAGradesPuzzles() {
        navigator.openPuzzles("oware");
        reach("Puzzle 1").forceActiveFocus();
        press(Qt.Key_Down);
        press(Qt.Key_Right);
        verify(find("Puzzle 14").activeFocus);
        press(Qt.Key_Tab);
        verify(find("Puzzle 37").activeFocus);
    }

    function test_aStepCanBeShownOrSkipped() {
        navigator.openLesson("weg");
        pressEnterOn("Next");
        click("Show me");
        verify(feedback().endsWith("Now try it yourself."));
        pressEnterOn("Try again");
        click("Skip");
        compare([exercise().step, exercise().ticks[1]], [2, false]);
    }

    function test_stonesInFlightAreHurriedByAKeyAndDroppedByLeaving() {
        openCatalogue();
        click("Kalah");
        click("Step 1");
        exercise().board.pace = 1000;
        press("5");
        compare(exercise().phase, Exercise.Watching);
        press("1");
        compare(exercise().phase, Exercise.Done);

        click("Step 2");
        press("4");
        press(Qt.Key_Escape);
        click("Ayo");
        click("Step 1");
        compare(exercise().phase, Exercise.Asking);
        verify(!exercise().board.animating);
    }

    function test_atTheLargestTextALessonShowsItsBoardAndItsTask() {
        resize(800, 500);
        App.settings.textPercent = 200;
        navigator.openLesson("toguz");
        for (let step = 0; step <= shell.view.lesson.steps; ++step) {
            shell.view.goTo(step);
            settle();
            verify(!first(BodyColumn).interactive, "step " + step);
        }
    }

    function test_aSkippedStepIsOfferedAtTheEndAndThenEndsTheLesson() {
        Fixture.seat("Skipper", "cpu:1", "");
        navigator.openLesson("kalah");
        click("Next");
        click("Skip");
        for (const pit of "4243") {
            press(pit);
            click(pit === "3" ? "Back to step 1" : "Next");
        }
        navigator.back();
        navigator.openLesson("kalah");
        settle();
        compare(Array.from(shell.view.lesson.ticks).slice(1), [false, true, true, true, true]);
        verify(!first(LessonFinale));
        press("4");
        settle();
        const medal = all(item => item.name === "badges/lesson", first(LessonFinale))[0];
        fuzzyCompare(medal.mapToItem(null, medal.width / 2, 0).x, width / 2, 2);
    }

    function test_aLessonsBoardStaysPutWhateverIsSaid_data() {
        return [{ tag: "small", size: [800, 500], percent: 100 }, { tag: "large text", size: [800, 500], percent: 200 },
                { tag: "wide", size: [1280, 800], percent: 100 }, { tag: "wide, large text", size: [1200, 720], percent: 200 },
                { tag: "tall", size: [720, 1200], percent: 100 }];
    }

    function test_aLessonsBoardStaysPutWhateverIsSaid(data) {
        resize(...data.size);
        App.settings.textPercent = data.percent;
        for (const language of ["en", "de"]) {
            App.chooseLanguage(language);
            navigator.openLesson("toguz");
            const lesson = shell.view.lesson;
            lesson.goTo(1);
            const place = boardPlace();
            verify(isShown(lesson.explanation));
            first(PlayableBoard).hoveredCell = 2;
            compare(boardPlace(), place, "a preview in " + language);
            verify(isShown(lesson.explanation));
            first(PlayableBoard).hoveredCell = -1;
            lesson.playNumber(1);
            verify(shell.view.missed);
            compare(boardPlace(), place, "a miss in " + language);
            compare(find("feedback").text, lesson.feedback);
            navigator.goHome();

            navigator.openLesson("kalah");
            shell.view.goTo(4); // its task is long, and its buttons grow when it is done
            const defence = boardPlace();
            shell.view.lesson.playNumber(4);
            verify(shell.view.succeeded);
            compare(boardPlace(), defence, "a success in " + language);
            navigator.goHome();
        }
    }

    function test_aPuzzleWhoseSolutionWasShownIsNotFoundAllByOneself() {
        Fixture.seat("Peeker", "cpu:1", "");
        navigator.openPuzzles("kalah");
        shell.view.choose(20);
        const puzzles = shell.view.puzzles;
        puzzles.reveal();
        tryVerify(() => shell.view.done, patience);
        const steps = all(item => item instanceof CellBadges && item.order !== "")
            .reduce((list, pit) => list.concat(pit.order.split("·").map(order => [Number(order), pit.cell])), []).sort((a, b) => a[0] - b[0]);
        puzzles.retry();
        for (const [, cell] of steps.filter(([, pit]) => puzzles.board.southRow.includes(pit) === puzzles.learnerIsSouth)) {
            puzzles.play(cell);
            tryVerify(() => puzzles.phase !== Exercise.Watching, patience);
        }
        verify(shell.view.succeeded);
        verify(puzzles.feedback.startsWith("Well done!"), puzzles.feedback);
    }
}
