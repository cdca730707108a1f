import QtQuick
import QtTest
import Sowstone

// The look of a game's board, and of the pages that lead to it.
TourTest {
    id: root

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
            () => tryVerify(() => voice.hint.cell >= 0, patience),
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

    function test_aGamesPageAndTheEditorCallItsPiecesByTheirName() {
        for (const open of [() => navigator.openGameProfile("adi", () => {}), () => navigator.openEditor("oware", "")]) {
            open();
            settle();
            const words = allTexts().map(item => item.text).join(" ");
            verify(/\bseeds\b/.test(words) && !/\bstones?\b/i.test(words), words);
        }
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

    function test_theClickThatAsksTheWayPointsAtNeitherAnswer() {
        start("oanquan", "Ada", "Bo");
        const pit = all(item => item instanceof CellMarks && item.letter === "C")[0];
        mouseDoubleClickSequence(pit);
        mouseMove(pit);
        compare([game.ply, game.board.picker.pointedAnswer], [0, -1]);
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

    function test_onTinyPitsTheAnswersLieBesideTheBoard() {
        resize(800, 500);
        App.settings.textPercent = 200;
        start("bao", "Ada", "Bo");
        click("pitA7");
        for (const answer of [find("answer0"), find("answer1")]) {
            verify(answer.width >= Theme.controlHeight);
            compare(all(item => item instanceof CellMarks && overlap(item, answer)), []);
        }
        click("answer1");
        compare(game.ply, 1);
    }

    function test_inGermanTheSmallestWindowShowsAllOfSetUp() {
        resize(800, 500);
        App.chooseLanguage("de");
        for (const rules of ["kalah", "oware", "omweso"]) {
            navigator.openNewGame(rules, "", false);
            for (const family of [false, true]) {
                first(FamilyGame).wanted = family;
                settle();
                verify(!first(ScrollColumn).interactive, rules + " " + family);
            }
        }
    }
}
