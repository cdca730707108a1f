import QtQuick
import QtTest
import Sowstone

ShellTest {
    name: "Setup"

    function test_rulesPlayersAndFirstMoveAreAllChosenInTheView() {
        click("Set up a game");
        chooseGame("Oware");
        click("Forbidden");
        click("Pits: fewer");
        click("Person", find("northPicker"));
        click("Opponent: name");
        type(" Bo ");
        click("Computer", find("southPicker"));
        click("difficulty", find("southPicker"));
        click("Expert");
        click("Opponent", find("opener"));
        click("Play");
        compare([game.rules, game.south, game.north], ["oware:grand-slam=forbidden,pits=5", "cpu:6", "Bo"]);
        compare(game.position, "4-4-4-4-4-4-4-4-4-4-0-0-N");
    }

    function test_onlyTheHouseRulesThatApplyAreOffered() {
        click("Set up a game");
        verify(isShown("Capture") && isShown("Leftovers") && !isShown("Grand slam"));
        chooseGame("Oware");
        verify(!isShown("Capture") && !isShown("Leftovers") && isShown("Grand slam"));
    }

    function test_theLookAheadCanBeSetByHand() {
        click("Set up a game");
        click("difficulty");
        click("Moves ahead: more");
        click("Look ahead 5 moves");
        click("Play");
        compare(game.north, "cpu:depth=5");
    }

    function test_aNameThatCannotBeUsedIsExplained() {
        click("Set up a game");
        click("Player: name");
        type("cpu:8");
        click("Play");
        verify(!game.started);
        verify(find("problem").text.includes("cannot begin"));
    }

    function test_knownNamesCanBePicked() {
        start("kalah:pits=1,stones=1", "<b>Zoë</b>", "Bo");
        keyClick(Qt.Key_1);
        relaunch();
        click("Set up a game");
        click("Known players");
        click("<b>Zoë</b>");
        click("Play");
        compare(find("southPlate").name, "<b>Zoë</b>");
    }

    function test_settingsChangeTheDefaults() {
        click("Settings");
        click("Slow");
        click("defaultRules");
        click("Mangala");
        keyClick(Qt.Key_Escape);
        compare(App.settings.animationSpeed, Settings.Slow);
        click("Play the computer");
        compare(game.rules, "mangala");
    }

    function test_theLanguageChangesInMidGame() {
        start("kalah", "Ada", "Bo");
        keyClick(Qt.Key_3);
        click("Menu");
        click("Settings");
        click("Español");
        click("Atrás");
        verify(isShown("Deshacer"));
        compare(find("southPlate").detail, "tu turno");
        compare(find("narration").text, "Ada jugó C. Turno extra.");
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
