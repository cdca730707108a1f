import QtQuick
import QtTest
import Sowstone

ShellTest {
    name: "Setup"

    function test_rulesPlayersAndFirstMoveAreAllChosenInTheView() {
        click("Set up a game");
        chooseGame("Oware");
        changeRules(() => {
            click("Forbidden");
            step("Pits", -1);
        });
        click("Person", find("northPicker"));
        pickPerson(reach("seat", find("northPicker")), " Bea ");
        click("Computer", find("southPicker"));
        click("difficulty", find("southPicker"));
        click("Puli");
        click("Bea", find("opener"));
        click("Play");
        compare([game.rules, game.south, game.north], ["oware:grand-slam=forbidden,pits=5", "cpu:6", "Bea"]);
        compare(game.position, "4-4-4-4-4-4-4-4-4-4-0-0-N");
    }

    function test_newRulesAreUnratedAndCanBeLearnedOrLeft() {
        App.settings.learnsGames = true;
        click("Set up a game");
        verify(!find("strength", find("northPicker")).text.endsWith("Not rated"));
        changeRules(() => {
            step("Stones", 1);
            step("Pits", 1);
        });
        verify(find("strength", find("northPicker")).text.endsWith("Not rated"));
        click("difficulty");
        click("Let it learn now");
        compare(App.learner.rules, "kalah:pits=7,stones=5");
        click("Stop learning");
        compare(App.learner.rules, "");
        click("Puli");
        click("Play");
        verify(!game.ratingAtStake && !isShown("Stop learning"));
        start("kalah:pits=8", "Ada", "cpu:6");
        click("Stop learning");
        compare(App.learner.rules, "");
    }

    function test_onlyTheHouseRulesThatApplyAreOffered() {
        click("Set up a game");
        changeRules(() => verify(isShown("Capture") && isShown("Leftovers") && !isShown("Grand slam")));
        chooseGame("Oware");
        click("Change the rules");
        verify(!isShown("Capture") && !isShown("Leftovers") && isShown("Grand slam"));
    }

    function test_theLookAheadCanBeSetByHand() {
        click("Set up a game");
        click("difficulty");
        step("Moves ahead", 1);
        click("Look ahead 5 moves");
        click("Play");
        compare(game.north, "cpu:depth=5");
    }

    function test_aNameThatCannotBeUsedIsExplained() {
        click("Set up a game");
        pickPerson(reach("seat"), "cpu:8");
        verify(find("problem").text.includes("cannot begin"));
    }

    function test_knownNamesCanBePicked() {
        start("kalah:pits=1,stones=1", "<b>Zoë</b>", "Bo");
        press(Qt.Key_1);
        relaunch();
        click("Set up a game");
        click("seat");
        click("<b>Zoë</b>");
        click("Play");
        compare(find("southPlate").name, "<b>Zoë</b>");
    }

    function test_settingsChangeTheDefaults() {
        click("Settings");
        click("Slow");
        click("defaultRules");
        click("Mangala");
        press(Qt.Key_Escape);
        compare(App.settings.animationSpeed, Settings.Slow);
        click("Play the computer");
        compare(game.rules, "mangala");
    }

    function test_theLanguageChangesInMidGame() {
        start("kalah", "Ada", "Bo");
        press(Qt.Key_3);
        click("Menu");
        click("Settings");
        click("language");
        click("Español");
        click("Atrás");
        verify(isShown("Deshacer"));
        compare(find("southPlate").detail, "tu turno");
        compare(narration(), "Ada jugó C. Turno extra.");
    }

    function test_theRulesPageFollowsTheHouseRules() {
        start("kalah:capture=empty,pits=4", "Ada", "Bo");
        click("Rules");
        verify(isShown("Rules of Kalah, empty capture (Pits: 4)"));
        verify(isShown("Empty capture"));
        tryVerify(() => all(item => item instanceof Board).length === 8, patience);
        const boards = all(item => item instanceof Board);
        verify(boards.every(picture => picture.board.pits === 4));
    }
}
