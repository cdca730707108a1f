import QtQuick
import QtTest
import Sowstone

ShellTest {
    id: root

    name: "Play"

    function byMouse(pit) {
        clickOn(pit);
    }

    function byNumber(pit) {
        press(Qt.Key_1 + pit.letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0));
    }

    function byArrows(pit) {
        for (let presses = 0; !pit.activeFocus; ++presses) {
            verify(presses <= 9, "the arrow keys reach every pit of the mover's");
            press(Qt.Key_Right);
        }
        press(Qt.Key_Return);
    }

    function test_wholeGame_data() {
        const rows = [];
        for (const way of [byMouse, byNumber, byArrows]) {
            for (const north of ["Bo", "cpu:2"]) {
                rows.push({ tag: `${way.name} ${north}`, way, north, rules: north === "Bo" ? "ayo" : "kalah", stones: 48 });
            }
        }
        for (const [rules, stones] of [["oware", 48], ["avalanche", 48], ["congkak", 98], ["mangala", 48], ["toguz", 162],
                                       ["kalah:pits=1", 8], ["kalah:pits=9,stones=12", 216]]) {
            rows.push({ tag: rules, way: byMouse, north: "cpu:2", rules, stones });
        }
        return rows;
    }

    function test_wholeGame(row) {
        start(row.rules, "Ada", row.north);
        for (let turn = 0; !game.over; ++turn) {
            const pits = playablePits();
            const before = game.ply;
            row.way(pits[(7 * turn + 3) % pits.length]);
            verify(game.ply > before);
            waitForPerson();
        }
        const [south, north] = game.position.split("-").slice(-3, -1).map(Number);
        compare(south + north, row.stones);
        compare(shownScore(), `${south} – ${north}`);
        compare(find("headline").text, south === north ? "It's a draw!" : row.north === "Bo" ? (south > north ? "Ada wins!" : "Bo wins!")
            : south > north ? "You win!" : "Kirpi wins this time.");
        compare(find("marks64").count, south);
        compare(find("marks65").count, north);
    }

    function test_theDefaultGameIsOneClickAway() {
        click("Play the computer");
        tryVerify(() => shell.boardShown, patience);
        compare([game.rules, game.south, game.north], ["kalah", "Player 1", "cpu:3"]);
        compare(find("southPlate").detail, "your turn");
    }

    function test_hoveringPreviewsPathLandingAndOutcome() {
        start("kalah", "Ada", "Bo");
        mouseMove(find("pitC"));
        first(GameVoice).guide.dismiss();
        tryEqual(said, "From this pit you sow 4 stones. You end in your store. You go again.");
        compare(find("pitC").Accessible.description, "C: 4 stones, the last lands in the store. Extra turn.");
        compare(all(item => item instanceof PathArrow).length, 4);
        compare([2, 3, 4, 5, 64, 16].map(cell => find("badges" + cell).gain), [0, 1, 1, 1, 1, 0]);
        compare(find("marks64").mark, BoardModel.Landing);
        compare(game.ply, 0);
    }

    function test_anIllegalClickSaysWhy() {
        start("kalah", "Ada", "Bo");
        click("pitb");
        compare(find("prompt").text, "That pit belongs to Bo. Ada, it's your turn.");
        click("pitC");
        click("pitC");
        compare(find("prompt").text, "Pit C is empty. Choose one with stones.");
        compare(game.ply, 1);
    }

    function test_choosingAPitDuringAnAnimationOnlyFinishesIt() {
        start("kalah", "Ada", "Bo");
        game.board.pace = 1000;
        click("pitC");
        verify(game.board.animating);
        click("pitA");
        verify(!game.board.animating);
        compare(game.ply, 1);

        press(Qt.Key_1);
        verify(game.board.animating);
        press(Qt.Key_1);
        verify(!game.board.animating);
        compare(game.ply, 2);
    }

    function test_stonesComeToRestWhereTheModelPutsThem() {
        App.settings.animationSpeed = Settings.Fast;
        start("ayo", "Ada", "Bo");
        click("pitA");
        tryCompare(game.board, "animating", false, patience);
        const stones = all(item => item instanceof Stone);
        compare(stones.length, 48);
        tryVerify(() => stones.every(stone => !stone.flying && !stone.held), patience);
    }

    function test_theComputersLastMoveStaysMarked() {
        start("kalah", "Ada", "cpu:1");
        click("pitA");
        waitForPerson();
        const marked = all(item => item instanceof CellMarks && item.lastMove);
        verify(marked.length > 0);
        verify(marked.every(marks => !marks.south));
    }

    function test_restartAsksOnlyWhenAGameIsUnderWay() {
        start("kalah", "Ada", "Bo");
        press(Qt.Key_R);
        verify(!isShown("Keep playing"));
        press(Qt.Key_1);
        press(Qt.Key_R);
        press(Qt.Key_2);
        click("Keep playing");
        compare(game.ply, 1);
        tryCompare(shell.view, "activeFocus", true, patience);
        press(Qt.Key_R);
        press(Qt.Key_Return);
        compare(game.ply, 0);
        tryCompare(shell.view, "activeFocus", true, patience);
        press(Qt.Key_1);
        compare(game.ply, 1, "the board has the keyboard again");
    }

    function test_undoWarnsOnceThatTheGameWillNotBeRated() {
        start("kalah", "Ada", "cpu:1");
        press(Qt.Key_1);
        waitForPerson();
        const reached = game.position;
        press(Qt.Key_Z, Qt.ControlModifier);
        compare(game.position, reached);
        click("Take back");
        compare(game.ply, 0);
        verify(!game.ratingAtStake);
        tryCompare(shell.view, "activeFocus", true, patience);
        press(Qt.Key_Z, Qt.ControlModifier | Qt.ShiftModifier);
        compare(game.position, reached);
        press(Qt.Key_Z, Qt.ControlModifier);
        compare(game.ply, 0);
    }

    function test_aRematchSwapsWhoStartsButNotTheSides() {
        start("kalah:pits=1,stones=1", "Ada", "Bo");
        click("pitA");
        click("Rematch");
        compare(game.position, "1-1-0-0-N");
        compare([find("southPlate").name, find("northPlate").name], ["Ada", "Bo"]);
        verify(find("northPlate").active);
    }

    function test_namesSitByTheirOwnStores_data() {
        return [{ tag: "kalah", southOnLeft: false }, { tag: "congkak", southOnLeft: true }];
    }

    function test_namesSitByTheirOwnStores(row) {
        start(row.tag, "Ada", "Bo", false);
        const onLeft = name => find(name).mapToItem(shell, 0, 0).x < shell.width / 2;
        compare([onLeft("marks64"), onLeft("southPlate")], [row.southOnLeft, row.southOnLeft]);
        compare([onLeft("marks65"), onLeft("northPlate")], [!row.southOnLeft, !row.southOnLeft]);
        compare(onLeft("pitA"), !row.southOnLeft);
        compare(find("northPlate").Accessible.name, "Bo your turn");
    }

    function test_aTuzdykBearsItsOwnersName() {
        start("toguz:pits=3,stones=2", "Ada", "Bo");
        click("pitC");
        verify(find("marks16").tuzdyk);
        compare(find("marks16").claimant, "Ada");
        compare(narration(), "Ada played 31X. Captures 3 balls. Claims 1 (opponent's row) as a tuzdyk.");
    }

    function test_theMoveListStepsThroughTheGame() {
        start("kalah", "Ada", "Bo");
        type("361");
        const latest = game.position;
        click("Moves");
        compare(all(item => item.objectName === "moveNumber").map(number => number.text), ["1."]);
        click("Move 1: C+1");
        compare(game.position, "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S");
        game.board.pace = 1000;
        click("Replay this move");
        verify(game.board.animating);
        click("Latest move");
        compare(game.position, latest);
        verify(game.ratingAtStake, "looking back is not an undo");
    }

    function test_theNextStartOffersTheUnfinishedGame() {
        Profiles.choose("Ada");
        start("oware", "Ada", "Bo");
        type("123");
        const reached = game.position;
        relaunch();
        click("Continue");
        tryEqual(() => [game.rules, game.position, game.ply], ["oware", reached, 3]);
    }
}
