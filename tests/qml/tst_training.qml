import QtQuick
import QtTest
import Sowstone

// The tests share the people, so each has one of its own.
ShellTest {
    name: "Training"

    function open(person, text) {
        Profiles.choose(person);
        const before = shell.view;
        findChild(shell, "transfer").openText(text);
        tryVerify(() => shell.view !== before, patience);
    }

    function train(item) {
        click("Train");
        click(item);
    }

    function answer(pit) {
        tryCompare(shell.view.training, "stage", Training.Asking, patience);
        click("pit" + pit);
        tryVerify(() => shell.view.training.stage !== Training.Waiting, patience);
        return said().replace(/\u00a0/g, "");
    }

    function lines() {
        return Array.from(shell.view.repertoire.lines).map(line => line.replace(/\u00a0/g, "").replace(/ +/g, " "));
    }

    function test_aRepertoireIsBuiltDrilledAndPutOff() {
        open("Rita", "1. F f (1... a 2. C b) 2. B e *");
        press(Qt.Key_Home);
        train("Add to my repertoire…");
        click("Add");
        train("My training");
        click("Oware · As South");
        compare([lines(), find("due").text], [["1.F a 2.C", "1.F f 2.B"], "Positions: 3 · Due today: 3"]);

        click("Drill");
        compare(answer("F"), "Yes, 1.F is your move. What do you play here?");
        compare(answer("B"), "Your repertoire has 2.C here. Play it to go on.");
        compare([shell.view.training.ply, shell.view.training.hintCell], [2, 2]);
        compare(answer("C"), "Another position. What do you play here?");
        answer("B");
        compare(find("tally").text, "Positions left: 1 · Misses: 1");
        compare(answer("C"), "That was the last position. Well done!");
        click("Back");
        verify(find("due").text.startsWith("Positions: 3 · Next due: "), find("due").text);
        tryShown("Drill all anyway");

        click(shell.view.repertoire.lines[1]);
        compare([shell.view.game.ply, shell.view.study.passages.count], [3, 3]);
        click("Back");
        click("Remove this line");
        click("Remove");
        compare(lines(), ["1.F a 2.C"]);
        Profiles.choose("Sam");
        compare(lines(), []);
    }

    function test_aLineWithoutAChoiceOfThatSideIsRefused() {
        open("Tariq", "1. F *");
        train("Add to my repertoire…");
        click("As North");
        click("Add");
        tryShown("That side has no choice in these moves. Go on to one of its moves first.");
    }

    function test_northsMovesAreGuessedFromItsOwnSide() {
        open("Ulla", '[South "Ann"] [North "Ben"] 1. F f 2. B e 3. A a *');
        train("Guess the moves of Ben");
        verify(shell.view.training.board.turned);
        compare(answer("f"), "Yes, Ben played 1…f.");
        click("Show the move");
        tryCompare(shell.view.training, "ply", 5, patience);
        verify(/^Ben played 3…a\. Your b is (even better|no worse|weaker)\. Points: \d+ of 10\. The game ends here\.$/.test(answer("b")), said());
        verify(/^Score: (1\d|20) of 30 · Same move: 1 of 3$/.test(find("tally").text), find("tally").text);
        press(Qt.Key_Return);
        tryCompare(shell.view.training, "stage", Training.Asking, patience);
        compare([shell.view.training.ply, find("tally").text], [1, ""]);
    }

    function test_aWinThatSlipsIsRefusedAndOneThatIsKeptEndsIt() {
        open("Vito", '[Variant "kalah"] [FEN "1-0-2-0-0-0-1-0-0-0-5-0-0-6-S"] 1. C *');
        press(Qt.Key_Home);
        train("Win it against the best defence");
        compare(answer("C"), "C lets the win slip. Try another move.");
        compare([shell.view.training.ply, find("tally").text], [0, "Misses: 1"]);
        while (!shell.view.done) {
            press(Qt.Key_H);
            tryVerify(() => shell.view.training.hintCell >= 0, patience);
            answer("ABCDEF"[shell.view.training.hintCell]);
        }
        compare(said(), "You have won it. Well done!");
    }

    function test_onTheLosersTurnOneTakesTheOtherSide() {
        navigator.openEnding(game.snapshotOf("kalah", "0-0-0-1-1-0-0-0-0-1-1-0-4-40-S"), false);
        tryCompare(shell.view.training, "stage", Training.Asking, patience);
        verify(!shell.view.training.learnerIsSouth && shell.view.training.ply > 0);
    }

    function test_aPositionThatIsNotWonIsDeclined() {
        navigator.openEnding(game.snapshotOf("kalah", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"), false);
        tryShown("No win can be proved here. Try a later position.");
        tryVerify(() => shell.view.done, patience);
        press(Qt.Key_Return);
        verify(shell.view instanceof HomeView);
    }

    function test_aFoundEndingIsWonByItsHints() {
        navigator.open(Navigator.Learn);
        click("Training");
        click("Won endings");
        const practice = shell.view.practice;
        practice.setSeed(1);
        click("Another ending");
        const awaitTurn = () => tryVerify(() => practice.stage !== Training.Waiting, patience);
        for (awaitTurn(); practice.stage === Training.Asking; awaitTurn()) {
            press(Qt.Key_H);
            awaitTurn();
            practice.play(practice.hintCell);
        }
        compare(said(), "You have won it. Well done!");
        verify(practice.over && practice.ply >= 5);
    }
}
