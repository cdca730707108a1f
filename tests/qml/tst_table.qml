import QtQuick
import QtTest
import Sowstone

// The look of a game's board, and what is said beneath it.
TourTest {
    id: root

    function boardPlace() {
        settle();
        const box = name => find(name).mapToItem(null, 0, 0, find(name).width, find(name).height);
        return JSON.stringify([box("marks0"), box("marks64")]);
    }

    function named(name) {
        return all(item => item.objectName === name);
    }

    function overlap(one, other) {
        const [a, b] = [one, other].map(item => item.mapToItem(null, 0, 0, item.width, item.height));
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }

    name: "Table"

    function test_theBoardStaysPutWhateverIsSaid_data() {
        return [{ tag: "wide", size: [1280, 800], percent: 100 }, { tag: "small", size: [800, 500], percent: 100 },
                { tag: "large text", size: [800, 500], percent: 200 }, { tag: "tall", size: [480, 860], percent: 100 }];
    }

    function test_theBoardStaysPutWhateverIsSaid(data) {
        resize(...data.size);
        App.settings.textPercent = data.percent;
        App.chooseLanguage("de");
        Fixture.seat("Newcomer " + data.tag, "cpu:1", "");
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        const place = boardPlace();
        const voice = first(GameVoice);
        const steps = [
            () => play(3),
            () => voice.guide.dismiss(),
            () => game.play(game.board.northRow[0]),
            () => Commands.moves.triggered(),
            () => play(1),
            () => first(BoardView).giveHint(),
            () => first(BoardView).giveHint(),
            () => tryCompare(voice, "topic", GameVoice.Hint, patience),
            () => Commands.moves.triggered(),
            () => play(2),
            () => Fixture.forgetTheAnswerOnTables(),
            () => App.tables.need("kalah"),
            () => App.tables.answer(false),
            () => playOut(),
        ];
        steps.forEach((step, index) => {
            step();
            waitForPerson();
            compare(boardPlace(), place, "step " + index);
        });
    }

    function test_aLongCardHidesNoPitAndNoTool() {
        resize(800, 500);
        App.settings.textPercent = 200;
        start("kalah", "Ada", "Bo");
        Fixture.forgetTheAnswerOnTables();
        App.tables.need("kalah");
        settle();
        compare(all(item => (item instanceof CellMarks || item instanceof GameToolbar) && overlap(item, find("card"))), []);
        verify(first(GameToolbar).enabled);
        App.tables.answer(false);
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

    function test_aSetCountsOnItsWinnersPlateAsSoonAsItsCardShows() {
        startFrom("mangala:sets=5", "0-0-0-0-0-1-1-0-2-0-1-1-27-15-S-r2N-m0:1", "Ada", "Bo");
        const sets = () => ["southPlate", "northPlate"].map(name => find(name).detail.includes("1 set won"));
        compare(sets(), [false, true]);
        play(6);
        verify(first(RoundPanel));
        compare(sets(), [true, true]);
    }

    function test_aRuleThatTheComputerHasUsedIsOfferedToTheChildAndGoesWithAnUndo() {
        Fixture.seat("Watcher", "cpu:1", "");
        startFrom("kalah", "1-0-0-1-9-0-1-0-0-0-0-2-18-16-S", "Watcher", "cpu:depth=1");
        play(1);
        waitForPerson();
        const voice = first(GameVoice);
        compare(voice.heading, "Computer captured 10 stones.");
        verify(said().startsWith("You can do that too. If your last stone"), said());
        game.undo();
        compare(voice.topic, GameVoice.Play);
    }

    function test_theComputersCaptureDoesNotPushAwayARuleThatIsBeingRead() {
        startFrom("oware", "1-1-0-0-0-6-0-0-0-0-0-0-20-20-S", "Feeder", "cpu:depth=1");
        play(6);
        waitForPerson();
        const voice = first(GameVoice);
        compare([voice.heading, voice.aside], ["Sowing", "Computer captured 2 seeds."]);
        click("Got it");
        verify(said().startsWith("You can do that too."), said());
    }

    function test_aFirstGameOfOwareExplainsTheStoresAndACaptureBeforeTheCoachSpeaksOfOne() {
        Fixture.seat("Beginner", "cpu:1", "");
        navigator.play("oware", "cpu:1", GameSetup.Coached);
        const voice = first(GameVoice);
        let cards = "";
        for (awaitCoach(); voice.topic !== GameVoice.Tip; awaitCoach()) {
            verify(!game.over);
            if (voice.topic === GameVoice.Rule) {
                cards += said();
                voice.guide.dismiss();
            } else {
                clickOn(playablePits().pop());
                waitForPerson();
            }
        }
        verify(cards.includes("Skip the stores.") && cards.includes("makes two or three"), cards);
        compare([find("marks64").count, find("marks65").count], [0, 0]);
    }

    function test_praiseGoesOnceTheComputerHasCaptured() {
        Fixture.seat("Praised", "cpu:1", "");
        navigator.play("oware", "cpu:depth=1", GameSetup.Coached);
        const guide = first(GameVoice).guide;
        let [praised, robbed] = [false, 0];
        guide.changed.connect(() => praised = praised || guide.praise !== "");
        for (awaitCoach(); !game.over; awaitCoach()) {
            const store = find("marks65").count;
            praised = false;
            clickOn(playablePits().find(pit => pit.cell === guide.cell) ?? playablePits().pop());
            waitForPerson();
            if (praised && find("marks65").count > store) {
                ++robbed;
                compare(guide.praise, "");
            }
        }
        verify(robbed > 0);
    }

    function test_aLessonsBoardStaysPutAfterAMiss() {
        resize(800, 500);
        navigator.openLesson("toguz");
        shell.view.lesson.goTo(1);
        const place = boardPlace();
        shell.view.lesson.playNumber(1);
        verify(shell.view.missed);
        compare(boardPlace(), place);
    }

    function test_aGamesPageAndTheEditorCallItsPiecesByTheirName() {
        for (const open of [() => navigator.openGameProfile("adi", () => {}), () => navigator.openEditor("oware", "")]) {
            open();
            settle();
            const words = allTexts().map(item => item.text).join(" ");
            verify(/\bseeds\b/.test(words) && !/\bstones?\b/i.test(words), words);
        }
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

    function test_whileBothSowNothingIsSaidOfTheirChoosing() {
        App.settings.animationSpeed = Settings.Slow;
        const news = [];
        start("congkak:lap=on,opening=together", "Ada", "cpu:1");
        const words = first(GameVoice).commentary;
        game.board.animatingChanged.connect(() => game?.board.animating && game.ply === 2 && news.push(words.news));
        play(7);
        tryVerify(() => news.length > 0, patience);
        compare(news[0], "");
    }

    function test_aRuleAndTheNewsFitBeneathABoardThatLeavesNoRoomAbove() {
        start("toguz", "Tall", "cpu:depth=1");
        for (const pit of [7, 9]) {
            play(pit);
            waitForPerson();
        }
        settle();
        const voice = first(GameVoice);
        verify(voice.topic === GameVoice.Rule && voice.aside !== "", voice.heading);
        verify(!all(item => item instanceof ScrollColumn, voice)[0].interactive);
        verify(!overlap(find("card"), first(GameToolbar)));
    }

    function test_aCardThatHasWaitedIsNotAboutTheComputersLatestTurn() {
        startFrom("oware", "1-1-0-0-0-6-0-0-0-0-0-0-20-20-S", "Waiter", "cpu:depth=1");
        for (const pit of [6, 2]) {
            play(pit);
            waitForPerson();
        }
        verify(said().startsWith("If your last seed makes two or three"), said());
    }

    function test_aPlateInBaoCountsTheSeedsInHand() {
        start("bao", "Ada", "Bo");
        compare([find("northPlate").detail, find("marks65").count], ["22 seeds in hand", 22]);
    }

    function test_aDoubleClickOnAGamesCardDoesNotOpenTheChooserAgain() {
        const picture = first(FeaturedGame);
        const spot = picture.mapToItem(root, picture.width / 2, picture.height / 3);
        click("Choose a game");
        settle();
        mouseDoubleClickSequence(root, spot.x, spot.y);
        verify(shell.view instanceof HomeView);
    }

    function test_onAStandingBoardEachPlateIsOnItsOwnersSide_data() {
        return [{ tag: "kalah" }, { tag: "congkak" }];
    }

    function test_onAStandingBoardEachPlateIsOnItsOwnersSide(data) {
        resize(720, 1200);
        start(data.tag, "Ada", "Bo");
        settle();
        const isLeft = item => item.mapToItem(null, item.width / 2, item.height / 2).x < 360;
        compare([isLeft(find("southPlate")), isLeft(find("northPlate"))], [isLeft(find("pitA")), isLeft(find("pita"))]);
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

    function test_whyIsAnsweredWhileAHintShows() {
        navigator.play("kalah", "cpu:1", GameSetup.Family);
        play(1);
        waitForPerson();
        first(GameVoice).hint.ask();
        tryCompare(first(GameVoice), "topic", GameVoice.Hint, patience);
        click("Why?");
        tryCompare(first(GameVoice), "topic", GameVoice.Why, patience);
    }

    function test_theClickThatAsksTheWayPointsAtNeitherAnswer() {
        start("oanquan", "Ada", "Bo");
        const pit = all(item => item instanceof CellMarks && item.letter === "C")[0];
        mouseDoubleClickSequence(pit);
        mouseMove(pit);
        compare([game.ply, game.board.picker.pointedAnswer], [0, -1]);
    }

    function test_aWinIsNotCelebratedAgainOnTheWayBack() {
        startFrom("kalah", "0-0-0-0-0-1-0-0-0-0-0-1-42-4-S", "Once", "cpu:1");
        play(6);
        tryVerify(() => first(ResultPanel)?.arrives, patience);
        navigator.openRules("kalah");
        navigator.back();
        verify(!first(ResultPanel).arrives);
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

    function test_aBoardIsBareUntilItsNamesAreWanted() {
        start("bao", "Ada", "Bo");
        compare(named("count").map(chip => chip.text).sort().join(""), "222266");
        compare(named("name").length, 0);
        compare(named("glow").length, playablePits().length);
        for (const wanting of [() => press(Qt.Key_Right), () => click("Moves"), () => App.settings.namesPits = true, () => click("pita1")]) {
            wanting();
            compare(named("name").length, 16);
            first(GameToolbar).drawerOpen = App.settings.namesPits = false;
            mouseMove(find("pitB1"));
            mouseMove(root, 0, 0);
            clickOn(root, 0, 0);
            compare(named("name").length, 0);
        }
    }

    function test_theAnswersToAQuestionHideNoStones() {
        start("bao", "Ada", "Bo");
        click("pitA7");
        const discs = [0, 1].map(side => all(item => item instanceof Sign, find("answer" + side))[0]);
        const pit = all(item => item instanceof CellMarks && item.letter === "A7")[0];
        const middleOf = item => item.mapToItem(null, item.width / 2, item.height / 2);
        for (const disc of discs) {
            const offset = Math.abs(middleOf(disc).x - middleOf(pit).x);
            verify(offset - disc.width / 2 > 0.15 * pit.unit, "it hides the pit's own stones");
            verify(offset + disc.width / 2 < pit.unit - pit.width / 2 + 1, "it hides the next pit");
        }
    }

    function test_eachGameBringsItsSettingAndOtherPagesKeepIt() {
        start("kalah", "Ada", "Bo");
        tryCompare(find("tabletop"), "painted", true, patience);
        const kalah = [Theme.table, Theme.accent].map(String);
        start("toguz", "Ada", "Bo");
        const toguz = [Theme.table, Theme.accent].map(String);
        verify(kalah[0] !== toguz[0] && kalah[1] !== toguz[1]);
        navigator.open(Navigator.Settings);
        compare(String(Theme.table), toguz[0]);
        App.settings.theme = Settings.HighContrast;
        verify(!find("tabletop").painted);
    }

    function test_aHintOrAReviewNeverAsksAboutTablesAndTheTopLevelDoes() {
        Fixture.forgetTheAnswerOnTables();
        navigator.play("kalah", "cpu:1", GameSetup.Family);
        play(1);
        waitForPerson();
        press(Qt.Key_H);
        press(Qt.Key_H);
        tryCompare(first(GameVoice), "topic", GameVoice.Hint, patience);
        Commands.review.triggered();
        verify(shell.view instanceof StudyView);
        compare(App.tables.question, "");
        start("kalah", "Ada", "cpu:8");
        verify(App.tables.question !== "");
        App.tables.answer(false);
    }

    function test_theCoachShowsThePitThatItsNudgeDidNotFind() {
        Fixture.seat("Pupil", "cpu:1", "");
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        const guide = first(GameVoice).guide;
        const skipRules = () => {
            awaitCoach();
            while (guide.dismissible) {
                guide.dismiss();
            }
        };
        skipRules();
        compare(said(), "You can earn an extra turn. Can you find the pit?");
        compare(all(item => item instanceof CellMarks && item.hinted).length, 0);
        play(1);
        waitForPerson();
        skipRules();
        compare(said(), "Look: play the pit with the bulb, and you go again.");
        const shown = all(item => item instanceof CellMarks && item.hinted)[0];
        tryTold(`Play pit ${shown.letter}.`);
        click("pit" + shown.letter);
        verify(game.personToMove && narration().endsWith("Extra turn."));
    }

    function test_aHintAnswersTheCoachsQuestionFirstAndEscapeClosesBeforeItLeaves() {
        Fixture.seat("Stuck", "cpu:1", "");
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        click("Got it");
        awaitCoach();
        click("Hint");
        compare(said(), "Look: play the pit with the bulb, and you go again.");
        compare(all(item => item instanceof CellMarks && item.hinted).map(cell => cell.letter), ["C"]);
        click("pitC");
        click("Moves");
        for (const isOpen of [() => first(GameVoice).topic === GameVoice.Rule, () => first(MoveList) !== undefined]) {
            verify(isOpen());
            press(Qt.Key_Escape);
            verify(shell.boardShown && !isOpen());
        }
        press(Qt.Key_Escape);
        verify(!shell.boardShown);
    }

    function test_whatTheComputerHasCapturedIsMarkedAndToldEvenUnderARule() {
        startFrom("oware", "1-0-0-0-0-4-1-0-0-0-0-1-20-21-N", "Robbed", "cpu:depth=1");
        waitForPerson();
        compare(first(GameVoice).topic, GameVoice.Rule);
        compare(first(GameVoice).heading, "Computer captured 2 seeds.");
        compare(all(item => item.objectName === "sign").map(sign => sign.parent.letter + " " + sign.name), ["A minus", "f origin"]);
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

    function test_whyNamesTheThreatThatTheCoachWarnsOf() {
        findChild(shell, "transfer").openText('[Variant "kalah"]\n\n1. C A e *');
        tryVerify(() => shell.view instanceof StudyView, patience);
        shell.view.study.showPly(3);
        compare(game.playOnFrom(shell.view.study.game, "Asker", "cpu:1"), "");
        settle();
        click("Why?");
        tryEqual(said, "Pip is getting ready to capture 7 stones.");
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

    function test_aDutyIsNotHiddenBehindARule() {
        start("congkak:lap=on,opening=together", "Dee", "Dum");
        play(7);
        play(7);
        verify(first(GameVoice).guide.dismissible);
        verify(said().includes("Dum looks away"), said());
    }

    function test_atTheLargestTextHomeShowsTheBoardAndTheWayToPlay_data() {
        return [{ tag: "small", size: [800, 500] }, { tag: "wide", size: [1280, 800] }, { tag: "tall", size: [480, 800] }];
    }

    function test_atTheLargestTextHomeShowsTheBoardAndTheWayToPlay(data) {
        resize(...data.size);
        App.settings.textPercent = 200;
        Fixture.seat("Reader", "cpu:1", "");
        tryVerify(() => !isShown("Continue"), patience);
        settle();
        for (const item of [first(BoardPicture), find("Play the computer")]) {
            verify(item.height > 80 && item.mapToItem(null, 0, item.height).y <= height);
        }
    }

    function test_aWindowAtRestDrawsNothing() {
        let frames = 0;
        const count = () => ++frames;
        root.Window.window.frameSwapped.connect(count);
        // For longer than a cursor's blink or a tooltip's delay.
        const rests = () => {
            frames = 0;
            wait(1100);
            return frames === 0;
        };
        for (const open of [() => {}, () => start("kalah", "Ada", "Bo"), playOut, () => navigator.open(Navigator.Progress)]) {
            open();
            eventually(rests, "The window keeps drawing");
        }
        frames = 0;
        App.settings.theme = Settings.Light;
        tryVerify(() => frames > 0, patience);
        root.Window.window.frameSwapped.disconnect(count);
    }

    function test_settingsOpenWithTheLanguagesFolded() {
        click("Settings");
        verify(!first(LanguageGrid));
        for (const name of ["English", "High contrast", "Play sounds", "Animation speed"]) {
            verify(find(name).mapToItem(null, 0, find(name).height).y < height, name);
        }
    }
}
