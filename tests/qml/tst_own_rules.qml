import QtQuick
import QtTest
import Sowstone

// A game from a player's rules file.
ShellTest {
    readonly property string longBoard: 'ours={name="Ours",board={pits=13,stones=2},claim={count=3}}'

    name: "OwnRules"

    function test_aPitOfTwoDigitsIsTypedWhole() {
        start(longBoard, "Ada", "Bo");
        press(Qt.Key_1);
        compare(game.ply, 0);
        press(Qt.Key_2);
        settle();
        verify(find("narration").text.startsWith("Ada played L."));
        press(Qt.Key_1);
        press(Qt.Key_Return);
        compare(game.ply, 1, "North's first pit has been claimed");
        press(Qt.Key_5);
        compare(game.ply, 2);
    }

    function test_aFirstDigitWhileStonesFlyIsNotLost() {
        start(longBoard, "Ada", "Bo");
        game.board.pace = 1000;
        press(Qt.Key_5);
        tryVerify(() => game.board.animating, patience);
        press(Qt.Key_1);
        verify(find("prompt").text.startsWith("Type the second digit"));
        press(Qt.Key_3);
        tryVerify(() => find("narration").text.startsWith("Bo played m."), patience);
    }

    function test_aFirstDigitDoesNotOutliveItsGame() {
        start(longBoard, "Ada", "Bo");
        press(Qt.Key_1);
        start(longBoard, "Ada", "Bo");
        press(Qt.Key_3);
        settle();
        verify(find("narration").text.startsWith("Ada played C."));
    }

    function test_aClaimIsSaidAndNamedToAScreenReader() {
        start(longBoard, "Ada", "Bo");
        click("pitA");
        verify(find("narration").text.includes("Claims C."));
        verify(find("pitC").Accessible.name.includes("claimed by"));
    }

    function test_itStaysInTheGalleryOnceItHasBeenPlayed() {
        start(longBoard, "Ada", "Bo");
        click("pitA");
        relaunch();
        click("Choose a game");
        tryShown("Your own games", "Ours");
    }
}
