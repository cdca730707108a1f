import QtQuick
import QtTest
import Sowstone

// A family at one computer.
TourTest {
    function chipSays() {
        return find("person").text;
    }

    function forgetEverybody() {
        for (const name of Array.from(Profiles.names)) {
            Profiles.remove(name);
            Fixture.awaitLibrary(App.library);
        }
        relaunch();
    }

    function addAtHome(name) {
        pickPerson(reach("person"), name);
        compare(chipSays(), name);
    }

    name: "People"

    function test_theFirstGameStartsInOneClickAndTheNameIsAskedAfterIt() {
        forgetEverybody();
        click("Play the computer");
        verify(shell.boardShown && !isShown("What is your name?"));
        playOut();
        click("What is your name?");
        tryShown("Not now");
        press(Qt.Key_Escape);
        click("What is your name?");
        type("Nia");
        click("Owl");
        click("Save");
        tryEqual(() => find("southPlate").name, "Nia");
        verify(!isShown("What is your name?"));
        click("Rematch");
        compare(game.south, "Nia");
        click("Home");
        compare([chipSays(), first(Avatar).picture, Array.from(Profiles.names)], ["Nia", "owl", ["Nia"]]);
        click("Leaderboard");
        compare(waitFor(StandingRow).text, "Nia");
    }

    function test_aFirstGameThatIsLeftAsksAtHomeAndOnlyOnce() {
        forgetEverybody();
        click("Play the computer");
        click("pitC");
        settle();
        click("Home");
        click("Not now");
        click("Continue");
        click("Home");
        settle();
        verify(!isShown("Not now"));
        compare(chipSays(), "Player 1");
    }

    function test_aSecondChildBeginsAsANewcomerAndTheFirstLosesNothing() {
        addAtHome("Ola");
        click("New to mancala?");
        click("Next");
        press("4");
        click("Back");
        chooseGame("Oware");
        click("Play the computer");
        click("pitA");
        waitForPerson();
        click("Home");
        tryShown("Continue", "Learn");

        addAtHome("Pip");
        tryVerify(() => isShown("New to mancala?") && !isShown("Continue"), patience);
        compare(find("featured").text, "Kalah");
        navigator.open(Navigator.Learn);
        verify(find("Kalah").Accessible.description.startsWith("0 of 5"));
        click("Back");
        chooseGame("Oware");
        click("Play the computer");
        tryShown("New to Oware?");
        click("Home");

        click("person");
        click("Ola");
        tryShown("Continue");
        click("Learn");
        verify(find("Kalah").Accessible.description.startsWith("1 of 5"));
    }

    function test_aNewcomerWithATakenNameDoesNotBecomeItsOwner() {
        addAtHome("Val");
        addAtHome("Wes");
        pickPerson(reach("person"), "val");
        tryShown("Val is here already. Choose them from the list, or type another name.");
        click("Cancel");
        compare(chipSays(), "Wes");
    }

    function test_continueFollowsEveryoneInAGameAndNoFinishedOne() {
        start("kalah:pits=1,stones=1", "Xan", "Yul");
        playOut();
        const finished = game.gameId;
        navigator.goHome();
        addAtHome("Yul");
        start("kalah", "Yul", "Zed");
        play(1);
        navigator.goHome();
        addAtHome("Abe");
        start("oware", "Xan", "Yul");
        play(1);
        game.resume(finished);
        tryVerify(() => game.over, patience);
        navigator.goHome();
        for (const name of ["Abe", "Yul"]) {
            addAtHome(name);
            settle();
            tryVerify(() => find("Continue").detail.startsWith("Xan against Yul"), patience);
        }
    }

    function test_aSeatNeverChangesWhoIsPlaying() {
        addAtHome("Quin");
        click("Play a friend");
        pickPerson(reach("seat", find("southPicker")), "Rae");
        pickPerson(reach("seat", find("northPicker")), "Sam");
        click("seat", find("southPicker"));
        click("Sam");
        click("Play");
        compare([game.south, game.north], ["Sam", "Rae"], "the two change seats");
        click("pitA");
        click("Home");
        compare(chipSays(), "Quin");
        tryShown("Continue");
    }

    function test_aCoachedWinAndFamilyGamesAreTallied() {
        const rules = "kalah:pits=1,stones=2,leftovers=emptier";
        addAtHome("Tia");
        navigator.play(rules, "cpu:1", GameSetup.Coached);
        playOut();
        navigator.openNewGame(rules, "", true);
        pickPerson(reach("seat", find("northPicker")), "Uma");
        click("Family game");
        click("Play");
        playOut();
        for (let rematches = 0; rematches < 2; ++rematches) {
            click("Rematch");
            playOut();
        }
        tryEqual(() => first(ResultPanel).ending.series, "Tia leads by 2 games to 1.");

        press(Qt.Key_L);
        tryEqual(() => find("Tia").Accessible.description, "Wins: 3. Draws: 0. Losses: 1.");
        compare(find("Tia against Uma").Accessible.description, "Wins: 2. Draws: 0. Losses: 1.");
        navigator.goHome();
        click("person");
        click("My results");
        tryShown("Wins: 3");
        verify(!isShown("On the leaderboard"));
        click("Back");
        click("Progress");
        tryEqual(() => all(item => item instanceof Badge && item.entry.earned).map(badge => badge.entry.name), ["First win", "Good company"]);
    }
}
