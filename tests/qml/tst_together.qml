import QtQuick
import QtTest
import Sowstone

ShellTest {
    name: "Together"

    function host() {
        App.settings.rememberPlayers("Ada", "Bo");
        click("Play a friend");
        click("Host this game");
        tryVerify(() => find("invitation").text !== "", patience);
        return find("invitation").text;
    }

    function test_aHostedGameIsPlayedWithOffersAndNoCoach() {
        const invitation = host();
        compare(find("prompt").text, "Waiting for a guest.");
        const guest = otherMachine();
        compare(guest.join(invitation, "<b>Ada</b>"), "");
        tryVerify(() => game.personToMove && guest.connected, patience);
        verify(!isShown(invitation) && !isShown("Hint"));
        for (const key of [Qt.Key_H, Qt.Key_A]) {
            told = [];
            keyClick(key);
            tryTold("The coach is off");
            verify(shell.boardShown);
        }
        click("pitA");
        tryVerify(() => guest.game.personToMove, patience);
        click("Undo");
        tryVerify(() => guest.asksTakeBack, patience);
        guest.answer(true);
        tryVerify(() => game.ply === 0 && game.personToMove, patience);

        guest.game.offerDraw();
        tryShown("<b>Ada</b> offers a draw");
        keyClick(Qt.Key_Return);
        verify(!game.over, "a stray key accepts nothing");
        click("Accept the draw");
        tryVerify(() => guest.game.over, patience);
        click("Rematch");
        tryVerify(() => guest.asksRematch, patience);
        guest.answer(true);
        tryVerify(() => !game.over && guest.game.personToMove, patience);

        shell.showHome();
        tryVerify(() => !guest.connected, patience);
        click("Continue");
        tryVerify(() => guest.connected && guest.game.personToMove, patience);
    }

    function test_aGuestJoinsAndHasTheOwnRowBelow() {
        const other = otherMachine();
        compare(other.host(other.setup), "");
        click("Menu");
        click("Join a game");
        type("nonsense");
        keyClick(Qt.Key_Return);
        verify(find("problem").text.startsWith("That is not an invitation."));
        find("Invitation").text = other.invitation.split("/")[0];
        click("Join");
        tryVerify(() => other.knocker !== "", patience);
        other.answerKnock(true);
        tryVerify(() => shell.boardShown && other.game.personToMove, patience);
        tryVerify(() => game.board.turned, patience);
        click("pitA");
        compare(find("prompt").text, "It is your opponent's turn.");
        other.game.playNumber(6);
        tryVerify(() => game.personToMove, patience);
        keyClick(Qt.Key_1);
        tryCompare(other.game, "ply", 2, patience);
    }

    function test_aGameThatNobodyJoinedIsNotKept() {
        const invitation = host();
        tryVerify(() => game.gameId > 0 && !game.saving, patience);
        const id = game.gameId;
        shell.showHome();
        verifyNotStored(id);
        const guest = otherMachine();
        let trouble = "";
        guest.troubled.connect(sentence => trouble = sentence);
        guest.join(invitation, "Bo");
        tryVerify(() => trouble.startsWith("Nobody is hosting"), patience);
    }

    // Of all forms, this one takes the most passes to lay out. A polish loop would be a warning.
    function test_aNewTournamentSettlesWhenItIsResizedBehindItsClock() {
        App.settings.lastRules = "kalah:capture=empty,pits=4,stones=6,pie=on";
        App.settings.textPercent = 140;
        click("Menu");
        click("Tournaments");
        click("New tournament");
        click("Swiss");
        const clock = find("Clock");
        for (const [width, height] of [[523, 511], [1092, 549], [545, 552], [1211, 789], [725, 512]]) {
            clock.clicked();
            resize(width, height);
            click("15+10");
            settle();
            for (const grid of all(item => item instanceof SeparateGrid)) {
                const buttons = all(item => item instanceof AppButton, grid);
                verify(buttons.every(button => grid.contains(button.mapToItem(grid, button.width - 1, button.height - 1))));
            }
        }
    }

    function test_aTournamentIsPlayedTypedInCorrectedAndSurvivesAQuit() {
        App.settings.lastRules = "kalah:pits=1,stones=2";
        click("Menu");
        click("Tournaments");
        click("New tournament");
        type("Cup");
        click("Swiss");
        click("entrant");
        type("Ann; Ben");
        click("Begin");
        tryEqual(() => find("problem").text, "A tournament takes from 3 to 64 players.");
        type("Cy");
        keyClick(Qt.Key_Return);
        click("Computer");
        click("Level 1");
        const computer = shell.view.plan.names[3];
        click("Begin");

        click("Ann against Cy");
        click("Play it here");
        tryVerify(() => shell.boardShown, patience);
        while (!game.over) {
            keyClick(Qt.Key_1);
        }
        click("Back to the tournament");
        tryEqual(() => find("Ann against Cy").entry.score, "0 : 1");
        click(`${computer} against Ben`);
        click("Draw");
        const score = () => find(`${computer} against Ben`).entry.score;
        tryVerify(() => score() !== "", patience);
        click(`${computer} against Ben`);
        click("Ben wins");
        tryEqual(score, "0 : 1");
        click("Pair the next round");
        tryShown("Ben against Cy");

        relaunch();
        click("Menu");
        click("Tournaments");
        click("Cup");
        tryEqual(() => all(item => item instanceof PairingRow).map(row => row.text).sort(), ["Ben against Cy", `${computer} against Ann`].sort());
        click("Standings");
        mouseClick(one(item => item instanceof ListRow && item.text.includes("Ann")));
        click("Withdraw");
        one(item => item instanceof ListRow && item.text.includes("Ann (withdrawn)"));
        click("Cross-table");
        const csv = Fixture.scratchFile("cup.txt"); // what was asked for decides, and not the ending
        const problems = [];
        shell.view.controller.exported.connect((file, problem) => problems.push(problem));
        shell.view.controller.exportTo(csv, TournamentController.PageAsCsv);
        shell.view.controller.exportTo(Fixture.scratchFile("cup.pdf"), TournamentController.EverythingAsPdf);
        shell.view.controller.exportTo(Fixture.scratchFile("cup.ogn"), TournamentController.GamesAsRecords);
        tryEqual(() => problems, ["", "", ""]);
        verify(Fixture.textOf(csv).includes("4,Ann (withdrawn),0,"), Fixture.textOf(csv));
    }
}
