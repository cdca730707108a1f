import QtQuick
import QtTest
import Sowstone

// Resigning, draws, clocks, replays and outside engines, as a player meets them.
TourTest {
    id: root

    name: "Session"

    function choose(item) {
        click("Menu");
        click(item);
    }

    function open(text) {
        findChild(shell, "transfer").openText(text);
        tryVerify(() => shell.view instanceof StudyView || shell.view instanceof GameChooserView, patience);
        settle();
    }

    function test_resigningAsksFirst() {
        start("kalah", "Ada", "cpu:1");
        choose("Resign…");
        verify(isShown("Ada loses, and Pip wins."));
        press(Qt.Key_Escape);
        verify(!game.over);
        choose("Resign…");
        press(Qt.Key_Return);
        tryVerify(() => isShown("Pip wins this time.") && isShown("You resigned."), patience);
    }

    function test_aNameIsNeverTakenForAPlaceholder() {
        start("kalah", "%2", "%1 %n");
        choose("Resign…");
        verify(isShown("%2 loses, and %1 %n wins."));
        compare(Words.fill("%2: 100% of %1, %2 and %3", [7, "%1"]), "%1: 100% of 7, %1 and %3");
    }

    function test_aHintGoesWhenTheGameIsResigned() {
        start("oware", "Ada", "cpu:1");
        press("h");
        click("Show the hint");
        tryVerify(() => find("prompt").text.startsWith("Play "), patience);
        choose("Resign…");
        press(Qt.Key_Return);
        tryVerify(() => game.over && !find("prompt").text.startsWith("Play "), patience);
    }

    function test_aDrawBetweenTwoPeople() {
        start("kalah", "Ada", "Bo");
        choose("Offer a draw");
        click("Keep playing");
        tryTold("Bo declines the draw.");
        choose("Offer a draw");
        click("Accept the draw");
        tryShown("The players agreed to a draw.");
    }

    function test_thereIsNoClockUnlessOneIsChosen() {
        click("Play the computer");
        compare(all(item => item.objectName === "clock"), []);
        click("Home");
        click("Set up a game");
        click("clockChoice");
        step("Minutes for each player", 1);
        click("Use 21+5");
        click("Play");
        compare(find("northPlate").time, "21:00");
        tryVerify(() => find("southPlate").time.startsWith("20:"), patience);
        compare(Profiles.clock, "21+5");
    }

    function test_theBoardFlips() {
        start("kalah", "Ada", "cpu:1");
        press("f");
        tryVerify(() => find("pitA").mapToItem(root, 0, 0).y < find("pita").mapToItem(root, 0, 0).y, patience);
        choose("Flip the board");
        tryCompare(game.board, "turned", false, patience);
    }

    function test_noPreviewShowsWhenItIsOffOrTheCountsAreHidden() {
        start("kalah", "Ada", "Bo");
        const previewed = () => all(item => item instanceof CellBadges && (item.gain > 0 || item.mark !== BoardModel.Unmarked)).length > 0
            || /\d/.test(find("prompt").text);
        mouseMove(find("pitC"));
        verify(previewed());
        press("v");
        verify(!previewed());
        press("v");
        verify(previewed());
        App.settings.showsCounts = false;
        verify(!previewed());
    }

    function test_arrowsStepThroughARecordThatEndedEarly() {
        open("1. F f 2. B e 0-1");
        verify(shell.view instanceof StudyView && find("prompt").text.endsWith("Game over: North wins."));
        mouseMove(all(item => item instanceof PitButton && !item.store && !item.playable)[0]);
        verify(find("prompt").text.endsWith("Game over: North wins."));
        press(Qt.Key_Left);
        press(Qt.Key_Left);
        compare(shell.view.game.ply, 2);
        press(Qt.Key_Home);
        press(Qt.Key_Right);
        compare(shell.view.game.ply, 1);
        press(Qt.Key_End);
        click("Play on");
        click("Against a person");
        click("Play");
        settle();
        press(Qt.Key_Left);
        verify(game.personToMove && game.ply === 4);
    }

    function test_twoComputersArePausedAndStepped() {
        App.settings.animationSpeed = Settings.Fast;
        start("oware", "cpu:1", "cpu:1");
        press("p");
        const ply = game.ply;
        click("One move");
        tryCompare(game, "ply", ply + 1, patience);
        press(Qt.Key_Right);
        tryCompare(game, "ply", ply + 2, patience);
        tryVerify(() => !game.board.animating, patience);
        wait(400);
        compare(game.ply, ply + 2);
        click("Go on");
        tryVerify(() => game.ply > ply + 3, patience);
    }

    function test_theListOfGamesKeepsItsPlace() {
        open('[Event "Long"] 1. F f *\n'.repeat(150));
        click("Add to my games");
        tryVerify(() => !shell.view.adding.running, patience);
        navigator.open(Navigator.Games);
        let list = waitFor(RowList);
        tryVerify(() => {
            list.positionViewAtEnd();
            return list.count > 120;
        }, patience);
        list.positionViewAtIndex(120, ListView.Center);
        const place = () => Math.round(list.itemAtIndex(120)?.mapToItem(root, 0, 0).y ?? -1);
        const before = place();
        clickOn(list.itemAtIndex(120));
        tryVerify(() => shell.view instanceof StudyView, patience);
        press(Qt.Key_Escape);
        list = waitFor(RowList);
        tryVerify(() => place() === before && list.currentIndex === 120, patience);
    }

    function test_deletingARatedGameUnderWayIsSaidToBeAResignation() {
        start("oware", "Ada", "Bo");
        type("11224");
        click("Home");
        click("Saved games");
        waitFor(GameRow).removeRequested();
        one(item => item instanceof Text && item.text.endsWith("counts as a loss for Bo."));
        click("Resign");
        tryVerify(() => first(GameRow)?.southWon && !first(GameRow).removable, patience);
    }

    function test_anEngineIsAddedPlayedAndRemoved() {
        click("Settings");
        click("Add an engine…");
        find("Command").text = Fixture.faultyEngine("flood");
        find("Name").text = "<b>Bot</b>";
        click("Add");
        click("Back");
        click("Set up a game");
        click("difficulty");
        click("<b>Bot</b>");
        click("Play");
        play(2);
        tryVerify(() => game.ply === 2 && game.personToMove, patience);
        // It knows only one move, and that pit is now empty.
        play(1);
        tryVerify(() => find("prompt").text.includes("illegal"), patience);
        click("Try again");
        compare(Profiles.computer, "cpu:3");

        const id = game.gameId;
        choose("Settings");
        click("Remove <b>Bot</b>");
        resume(id);
        tryVerify(() => game.failure.includes("Settings"), patience);
    }

    function test_troubleShowsWhileItLastsAndQuittingAsksFirst() {
        start("kalah", "Ada", "Bo");
        const quits = createTemporaryQmlObject("import QtTest; SignalSpy { signalName: 'quitRequested' }", root);
        quits.target = shell;
        for (const pit of "36") {
            const unit = first(PlayableBoard).unit;
            Fixture.blockLibrary(true);
            press(pit);
            tryShown("Kalah · not saved");
            settle();
            compare(first(PlayableBoard).unit, unit);
            click("Dismiss");
            verify(!first(NoticeBar) && isShown("Kalah · not saved"));
            navigator.openRules("kalah");
            verify(first(NoticeBar) && !isShown("Dismiss"));
            navigator.back();
            press("q");
            click("Stay");
            Fixture.blockLibrary(false);
            tryShown("Kalah · rated");
        }
        compare(quits.count, 0);
        press("q");
        tryCompare(quits, "count", 1, patience);
    }

    function test_aBackupIsRestoredWhileTheWindowIsOpen() {
        const file = Fixture.scratchFile("all.sowstone");
        App.settings.volume = 30;
        UserData.backUp(file);
        tryCompare(UserData, "busy", false, patience);
        App.settings.volume = 60;
        start("ayo", "Cy", "Di");
        play(1);
        const id = game.gameId;
        navigator.open(Navigator.Settings);
        UserData.restore(file);
        tryCompare(UserData, "busy", false, patience);
        tryVerify(() => shell.view instanceof HomeView && !game.started, patience);
        verifyNotStored(id);
        compare(App.settings.volume, 30);

        findChild(shell, "notices").dismiss();
        navigator.open(Navigator.Settings);
        click("Undo…");
        click("Restore");
        tryCompare(App.settings, "volume", 60, patience);
        tryCompare(UserData, "busy", false, patience);
        resume(id);
        compare(game.south, "Cy");
    }

    function test_theQuestionBeforeQuittingGoesOnceNothingWouldBeLost() {
        const quits = createTemporaryQmlObject('import QtTest; SignalSpy { signalName: "quitRequested" }', shell);
        quits.target = shell;
        start("kalah", "Ada", "Bo");
        Fixture.blockLibrary(true);
        play(1);
        Commands.quit.triggered();
        find("Quit anyway");
        Fixture.blockLibrary(false);
        tryCompare(quits, "count", 1, patience);
        verify(!isShown("Quit anyway"));
    }

    function test_theNewestNoticeShowsAndOneAboutARecordGoesWithIt() {
        const notices = findChild(shell, "notices");
        App.notice("Older.");
        open("1. F F");
        verify(notices.text.startsWith("Game 1"), notices.text);
        press(Qt.Key_Escape);
        compare(notices.text, "Older.");
    }

    function test_aDoubleClickOnWhatCoveredAPitMakesNoMove() {
        start("kalah", "Ada", "Bo");
        const pit = playablePits()[0];
        const centre = pit.mapToItem(root, pit.width / 2, pit.height / 2);
        const cover = createTemporaryQmlObject('import QtQuick; MouseArea { anchors.fill: parent; z: 9; onClicked: visible = false }', root);
        mouseDoubleClickSequence(root, centre.x, centre.y);
        verify(!cover.visible);
        compare(game.ply, 0);
        mouseDoubleClickSequence(root, centre.x, centre.y);
        tryCompare(game, "ply", 1, patience);
    }

    function test_aGameOnTheBoardOutlivesARestoreByAnotherCopy() {
        const file = Fixture.scratchFile("before.sowstone");
        compare(Fixture.runCli("backup", file), 0);
        start("ayo", "Eve", "Flo");
        play(1);
        compare(Fixture.runCli("restore", file), 0);
        tryVerify(() => findChild(shell, "notices").text.startsWith("Another copy of Sowstone has restored"), patience);
        verify(shell.boardShown);
        findChild(shell, "notices").dismiss();
        clickOn(playablePits()[0]);
        resume(game.gameId);
        compare([game.south, game.ply], ["Eve", 2]);
    }

    function test_theWindowQuitsOnceTheLastMoveIsSavedAndDoesNotWaitForThat() {
        const quits = createTemporaryQmlObject('import QtTest; SignalSpy { signalName: "quitRequested" }', shell);
        quits.target = shell;
        start("ayo", "Gil", "Hal");
        game.playNumber(1);
        verify(!shell.mayQuit());
        tryCompare(quits, "count", 1, patience);
        verify(App.saver.idle);
    }
}
