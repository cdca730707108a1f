import QtQuick
import QtTest
import Sowstone

ShellTest {
    name: "Together"

    function host(clock = "") {
        Fixture.seat("Ada", "cpu:3", clock);
        click("Play a friend");
        click("Host this game");
        tryVerify(() => find("invitation").text !== "", patience);
        verify(shell.remote.invitation.endsWith("/" + find("invitation").text));
        verify(find("invitationNote").text.includes(shell.remote.invitation));
        return shell.remote.invitation;
    }

    function meet(name, clock = "") {
        const invitation = host(clock);
        const guest = otherMachine();
        guest.join(invitation, name);
        tryVerify(() => game.personToMove && guest.connected, patience);
        return guest;
    }

    function verifyApart(row) {
        settle();
        const shown = Array.from(row.children).filter(item => item.visible).sort((a, b) => a.x - b.x);
        verify(shown.length > 2 && shown.every((item, index) => index === 0 || item.x >= shown[index - 1].x + shown[index - 1].width));
    }

    function test_aHostedGameIsPlayedWithOffersAndNoCoach() {
        const guest = meet("<b>Ada</b>");
        verify(shell.remote.invitation === "" && !isShown("Hint"));
        for (const key of [Qt.Key_H, Qt.Key_A]) {
            told = [];
            press(key);
            tryTold("The coach is off");
            verify(shell.boardShown);
        }
        click("pitA");
        tryVerify(() => guest.game.personToMove, patience);
        click("Undo");
        tryShown("You have asked <b>Ada</b> to let you take a move back.");
        tryVerify(() => guest.asked, patience);
        guest.answer(true);
        tryVerify(() => game.ply === 0 && game.personToMove && guest.mayOfferDraw, patience);

        guest.game.offerDraw();
        tryShown("<b>Ada</b> offers a draw.");
        tryTold("offers a draw");
        click("Accept");
        tryVerify(() => guest.game.over && shell.remote.mayOfferGame, patience);
        click("Rematch");
        tryEqual(() => guest.news, "Ada offers a rematch.");
        guest.answer(true);
        tryVerify(() => !game.over && guest.game.personToMove, patience);

        press(Qt.Key_L);
        press(Qt.Key_Home, Qt.AltModifier);
        tryTold("Leave the game with the other machine first.");
        navigator.openSaved(game.gameId - 1);
        click("Back");
        click("Home");
        tryShown("Keep playing");
        press(Qt.Key_Return);
        settle();
        verify(shell.boardShown && game.linked && guest.connected);
        click("Home");
        click("Leave");
        tryEqual(() => guest.game.failure, "Ada has left the game, and may come back to it.");
        click("Continue");
        tryVerify(() => guest.connected && guest.game.personToMove, patience);
        guest.game.resign();
        tryVerify(() => game.over && guest.game.over, patience);
        guest.game.close();
        tryShown("<b>Ada</b> has left.");
    }

    function test_anOfferMovesNoPitTakesNoKeyAndIsDeclinedByAMove() {
        const guest = meet("Bo");
        click("pitA");
        tryVerify(() => guest.game.personToMove, patience);
        guest.game.playNumber(1);
        tryVerify(() => game.personToMove && game.ply >= 2, patience);
        settle();
        const place = () => find("pitC").mapToItem(shell, 0, 0, find("pitC").width, find("pitC").height);
        const before = place();
        const ply = game.ply;
        guest.game.offerDraw();
        tryShown("Bo offers a draw.");
        compare(guest.news, "You have offered Ada a draw.");
        settle();
        compare(place(), before);
        verify(find("Accept").mapToItem(shell, 0, 0).y > before.y + before.height);
        press(Qt.Key_4);
        tryVerify(() => guest.game.ply === ply + 1 && guest.news === "" && !game.over, patience);
    }

    function test_theGameIsChangedWithoutJoiningAgain() {
        const guest = meet("Bo", "30+0");
        const unplayed = game.gameId;
        click("Change the game");
        chooseGame("Oware");
        click("Offer this game");
        tryEqual(() => guest.news, "Ada offers another game: Oware · 30+0. Ada starts.");
        guest.answer(true);
        tryVerify(() => shell.boardShown && game.rules === "oware" && game.personToMove, patience);
        verifyNotStored(unplayed);

        guest.setup.rules = "toguz";
        guest.game.resign();
        tryVerify(() => guest.mayOfferGame, patience);
        compare(guest.offerGame(guest.setup), "");
        tryShown("Bo offers another game: Toguz Kumalak. It has no clock. Bo starts.");
        click("Accept");
        tryVerify(() => game.rules === "toguz" && guest.game.personToMove, patience);
        compare([game.south, game.north], ["Bo", "Ada"]);
    }

    function test_theOwnClockStaysInSightOnOtherPages() {
        const guest = meet("Bo", "30+0");
        click("Rules");
        tryShown("It is your turn.");
        tryVerify(() => /^29:\d\d$/.test(find("ownClock").text), patience);
        press(Qt.Key_F1);
        guest.game.offerDraw();
        click("Decline");
        tryVerify(() => guest.news === "", patience);
        guest.game.resign();
        tryShown("Bo resigned. You win!");
        click("Back to the board");
        verifyApart(one(item => item instanceof GameToolbar));
        verifyApart(first(StageButton).parent);
    }

    function test_aGuestPicksAGameMistypesItsCodeAndHasTheOwnRowBelow() {
        resize(1200, 720);
        const other = otherMachine();
        compare(other.host(other.setup), "");
        const [place, code] = other.invitation.split("/");
        click("Menu");
        click("Join a game");
        type("a nonsense line");
        press(Qt.Key_Return);
        verify(find("problem").text.startsWith("That is not an invitation."));
        pickPerson(first(PersonButton), "Efua");
        clickOn(one(item => item instanceof ListedRow && item.entry.detail === place));
        type("0000-0000");
        press(Qt.Key_Return);
        tryEqual(() => find("problem").text, "The code is wrong. Check the invitation.");
        for (let count = 0; count < 9; ++count) {
            press(Qt.Key_Backspace);
        }
        type(code.toLowerCase());
        click("Join");
        tryVerify(() => shell.boardShown && other.game.personToMove, patience);
        compare(findChild(shell, "notices").text, "");
        compare([game.north, Profiles.current], ["Efua", "Player 1"]);
        tryVerify(() => game.board.turned && game.failure === "", patience);
        click("pitA");
        compare(find("prompt").text, "It is your opponent's turn.");
        other.game.playNumber(6);
        tryVerify(() => game.personToMove, patience);
        press(Qt.Key_1);
        tryCompare(other.game, "ply", 2, patience);
        click("Menu");
        click("Resign…");
        click("Resign");
        tryVerify(() => game.over && shell.remote.mayOfferGame, patience);
        verifyApart(first(StageButton).parent);
    }

    function test_theWindowClosesWhileAResultWaitsForTheOtherSide() {
        const guest = meet("Bo");
        guest.game.close();
        tryShown("If Bo stays away for a minute, you can claim the game.");
        resign();
        tryVerify(() => find("prompt").text.startsWith("Ada resigned. The game is over."), patience);
        let agreed = false;
        const closeWindow = () => {
            for (const until = Date.now() + 5; Date.now() < until;) {}
            agreed = shell.mayQuit();
        };
        shell.quitRequested.connect(closeWindow);
        Commands.quit.triggered();
        tryVerify(() => agreed, patience);
        shell.quitRequested.disconnect(closeWindow);
    }

    function test_aRouterThatDoesNotAnswerIsSaidWithWhatElseWorks() {
        const invitation = host();
        compare(find("prompt").text, "Waiting for a guest.");
        click("Invite over the internet");
        tryVerify(() => /^Your router did not answer.*TCP port.*VPN/.test(find("internetProblem").text), patience);
        verify(find("invitationNote").text.includes(invitation));
    }

    function test_aGameThatNobodyJoinedIsNotKept() {
        const invitation = host();
        tryVerify(() => game.gameId > 0 && !game.saving, patience);
        const id = game.gameId;
        navigator.goHome();
        verifyNotStored(id);
        const guest = otherMachine();
        guest.join(invitation, "Bo");
        // Another suite may have taken the port by now.
        tryVerify(() => /^(Nobody is hosting|The code is wrong)/.test(guest.joinProblem), patience);
    }
}
