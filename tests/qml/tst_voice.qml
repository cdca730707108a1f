import QtQuick
import QtTest
import Sowstone

// What is said beneath a game's board.
TourTest {
    id: root

    name: "Voice"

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

    function test_aCardCutsThroughNoLetterAndNoArrow() {
        App.settings.namesPits = true;
        Fixture.seat("Reader", "cpu:1", "");
        start("toguz", "Reader", "Bo");
        play(7);
        const rises = [[1280, 800, 100], [800, 500, 100], [800, 500, 150], [800, 500, 200]].map(([width, height, percent]) => {
            resize(width, height);
            App.settings.textPercent = percent;
            settle();
            const marks = all(item => item instanceof Text || item.objectName === "flow", first(PlayableBoard));
            compare(marks.filter(mark => overlap(mark, find("card"))), [], `${width}, ${percent}%`);
            return first(GameVoice).rise;
        });
        verify(rises.some(rise => rise > 10), rises);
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

    function test_aHintAgreesWithTheBulbOfATip() {
        Fixture.seat("Asker", "cpu:1", "");
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        const voice = first(GameVoice);
        let shown = 0;
        for (waitForPerson(); !game.over && shown < 3; waitForPerson()) {
            for (awaitCoach(); voice.guide.dismissible;) {
                voice.guide.dismiss();
            }
            if (voice.guide.hint() || voice.guide.cell >= 0) {
                const cell = voice.guide.cell;
                first(BoardView).giveHint();
                compare([voice.hint.cell, voice.hint.thinking, voice.topic], [cell, false, GameVoice.Hint]);
                ++shown;
            }
            game.play(playablePits()[0].cell);
            awaitSave();
        }
        verify(shown > 0);
    }

    function test_aTipsBulbIsNoHintForAnEarlierPosition() {
        Fixture.seat("Browser", "cpu:1", "");
        navigator.play("kalah", "cpu:1", GameSetup.Coached);
        const voice = first(GameVoice);
        for (waitForPerson(); game.ply === 0 || !voice.guide.hint(); awaitCoach()) {
            game.play(playablePits()[0].cell);
            awaitSave();
            waitForPerson();
            verify(!game.over);
            for (awaitCoach(); voice.guide.dismissible;) {
                voice.guide.dismiss();
            }
        }
        game.showMove(0);
        first(BoardView).giveHint();
        verify(voice.hint.thinking);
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

    function test_theNewsOfACaptureGoesWhenTheComputersOwnIsShown() {
        App.settings.animationSpeed = Settings.Fast;
        startFrom("kalah", "1-0-0-1-9-0-1-0-0-0-2-0-18-16-S", "Ada", "cpu:depth=1");
        const words = first(GameVoice).commentary;
        const news = [];
        const note = () => game?.ply === 2 && game.board.animating && !news.includes(words.news) && news.push(words.news);
        words.changed.connect(note);
        play(1);
        tryVerify(() => game.ply === 2 && !game.board.animating, patience);
        compare(news, ["You captured 3 stones!", ""]);
        verify(words.news.startsWith("Computer captured 10 stones."), words.news);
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

    function test_whyIsAnsweredWhileAHintShows() {
        navigator.play("kalah", "cpu:1", GameSetup.Family);
        play(1);
        waitForPerson();
        first(GameVoice).hint.ask();
        tryVerify(() => first(GameVoice).hint.cell >= 0 && first(GameVoice).topic === GameVoice.Hint, patience);
        click("Why?");
        tryCompare(first(GameVoice), "topic", GameVoice.Why, patience);
    }

    function test_aHintOrAReviewNeverAsksAboutTablesAndTheTopLevelDoes() {
        Fixture.forgetTheAnswerOnTables();
        navigator.play("kalah", "cpu:1", GameSetup.Family);
        play(1);
        waitForPerson();
        press(Qt.Key_H);
        press(Qt.Key_H);
        tryVerify(() => first(GameVoice).hint.cell >= 0 && first(GameVoice).topic === GameVoice.Hint, patience);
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

    function test_whyNamesTheThreatThatTheCoachWarnsOf() {
        findChild(shell, "transfer").openText('[Variant "kalah"]\n\n1. C A e *');
        tryVerify(() => shell.view instanceof StudyView, patience);
        shell.view.study.showPly(3);
        compare(game.playOnFrom(shell.view.study.game, "Asker", "cpu:1"), "");
        settle();
        click("Why?");
        tryEqual(said, "Pip is getting ready to capture 7 stones.");
    }

    function test_aDutyIsNotHiddenBehindARule() {
        start("congkak:lap=on,opening=together", "Dee", "Dum");
        play(7);
        play(7);
        verify(first(GameVoice).guide.dismissible);
        verify(said().includes("Dum looks away"), said());
    }
}
