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
        verify(narration().startsWith("Ada played L."));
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
        tryVerify(() => narration().startsWith("Bo played m."), patience);
    }

    function test_aFirstDigitDoesNotOutliveItsGame() {
        start(longBoard, "Ada", "Bo");
        press(Qt.Key_1);
        start(longBoard, "Ada", "Bo");
        press(Qt.Key_3);
        settle();
        verify(narration().startsWith("Ada played C."));
    }

    function test_aClaimIsSaidAndNamedToAScreenReader() {
        start(longBoard, "Ada", "Bo");
        click("pitA");
        verify(narration().includes("Claims C."));
        verify(find("pitC").Accessible.name.includes("claimed by"));
    }

    function test_itStaysInTheGalleryOnceItHasBeenPlayed() {
        start(longBoard, "Ada", "Bo");
        click("pitA");
        relaunch();
        click("Choose a game");
        click("Your own games");
        tryShown("Ours");
    }

    function test_aGameIsMadeNamedSharedRemovedAndOpenedAgain() {
        const file = Fixture.scratchFile("Nana.sowgame");
        click("Choose a game");
        click("Make my own rules");
        click("Sowing");
        click("Either way");
        tryTold("does not go with an answer under Sowing");
        click("Lift them and sow on");
        tryVerify(() => shell.view.workshop.demo.caption.includes("sow again"), patience);
        click("gameName");
        type("Nana");
        compare(shell.view.workshop.saveTo(file), "");
        click("Back");
        click("Use these rules");
        tryVerify(() => shell.view instanceof HomeView, patience);
        compare(find("featured").text, "Nana");
        const rules = Profiles.rules;
        click("Play the computer");
        clickOn(playablePits()[0]);
        click("Home");

        click("Choose a game");
        click("About Nana");
        click("Remove");
        click("Remove");
        tryCompare(App.settings.ownGames, "length", 0, patience);
        tryVerify(() => shell.view instanceof GalleryView && !isShown("About Nana"), patience);
        compare(Profiles.rules, "kalah");
        chooseGameOnHome("Oware");
        shell.openFile(file);
        tryShown("How to play");
        click("Choose this game");
        click("Play the computer");
        compare([game.rules, Array.from(App.settings.ownGames)], [rules, [rules]]);
    }

    function chooseGameOnHome(name) {
        navigator.goHome();
        chooseGame(name);
    }

    function test_changesCanBeDropped() {
        click("Set up a game");
        click("Change the rules");
        step("Pits", 1);
        press(Qt.Key_Escape);
        click("Drop the changes");
        tryVerify(() => shell.view instanceof NewGameView, patience);
        click("Play");
        compare(game.rules, "kalah");
    }
}
