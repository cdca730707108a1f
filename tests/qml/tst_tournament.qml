import QtQuick
import QtTest
import Sowstone

// A club night, as its organiser runs it.
TourTest {
    id: root

    function begin(name, names, system) {
        navigator.open(Navigator.NewTournament);
        type(name);
        compare(TournamentPlan.roster.add(names), "");
        click(system);
        click("Begin");
        tryVerify(() => waitFor(PairingRow) && root.Window.activeFocusItem instanceof PairingRow, patience);
    }

    function inOrder(type) {
        return all(item => item instanceof type).sort((one, other) => one.index - other.index);
    }

    function scores() {
        return inOrder(PairingRow).map(row => row.entry.score);
    }

    function listed() {
        return inOrder(EntrantRow).map(row => [row.entry.name, row.entry.rating, row.entry.group].join("/"));
    }

    function awaitDialog() {
        tryVerify(() => root.Window.activeFocusItem instanceof AppTextField && !isInside(root.Window.activeFocusItem, shell), patience);
    }

    function awaitRow(index) {
        tryVerify(() => root.Window.activeFocusItem instanceof PairingRow && root.Window.activeFocusItem.index === index, patience);
    }

    function test_aListKeepsItsColumnsAndItsNamesakesAreAskedAbout() {
        navigator.open(Navigator.NewTournament);
        const panel = waitFor(EntrantsPanel);
        panel.open(Fixture.dataFile("faults/players-columns.txt"));
        tryEqual(listed, ["Abenova, Aida/1850/North School", "Bekov, Nur/1790/South School", "Kaya, Ali/1500/North School"]);
        panel.open(Fixture.dataFile("faults/players-columns.txt"));
        compare([TournamentPlan.roster.rows.count, TournamentPlan.roster.question], [3, ""]);
        TournamentPlan.roster.clear();
        panel.open(Fixture.dataFile("faults/players-columns.txt"));
        click("Columns of the list…");
        click("School or team");
        click("Leave out");
        click("OK");
        tryEqual(() => listed()[0], "Abenova, Aida/1850/");

        TournamentPlan.clear();
        panel.open(Fixture.dataFile("faults/players-namesakes.txt"));
        compare(TournamentPlan.roster.rows.count, 4);
        awaitDialog();
        press(Qt.Key_Return);
        tryEqual(listed, ["Ada//", "Ali Kaya//", "Bo//", "Cem//", "Ali Kaya (2)//"]);

        panel.take(TournamentPlan.roster.add("Bo\nDi\nCem"));
        click("Leave out");
        tryEqual(() => find("Name").text, "Cem (2)");
        awaitDialog();
        type("Cem T");
        press(Qt.Key_Return);
        tryEqual(() => listed().slice(5), ["Di//", "Cem T//"]);

        inOrder(EntrantRow)[2].forceActiveFocus();
        press(Qt.Key_Up, Qt.AltModifier);
        press(Qt.Key_Up, Qt.AltModifier);
        press(Qt.Key_Down);
        press(Qt.Key_Delete);
        tryEqual(() => listed().slice(0, 3), ["Bo//", "Ali Kaya//", "Cem//"]);
        click("Begin");
        waitFor(PairingRow);
        navigator.open(Navigator.NewTournament);
        click("Last time's players");
        tryEqual(() => listed().slice(0, 3), ["Bo//", "Ali Kaya//", "Cem//"]);
    }

    function test_aRoundIsTypedInAndUndone() {
        begin("Keys", "K1;K2;K3;K4;K5;K6;K7;K8;K9", "Swiss");
        type("10=");
        awaitRow(3);
        press(Qt.Key_S);
        awaitDialog();
        type("18");
        press(Qt.Key_Return);
        type("30");
        press(Qt.Key_Return);
        tryEqual(scores, ["1 : 0", "0 : 1", "½ : ½", "0 : 1", ""]);
        compare(inOrder(PairingRow)[3].entry.northStones, "30");
        tryShown("Pair the next round");

        press(Qt.Key_Z, Qt.ControlModifier);
        click("Undo");
        tryEqual(scores, ["1 : 0", "0 : 1", "", "", ""]);
        awaitRow(2);
        press(Qt.Key_Y, Qt.ControlModifier);
        tryEqual(() => scores()[2], "½ : ½");
        awaitRow(3);
        press(Qt.Key_Minus);
        tryEqual(() => scores()[3], "− : +");
        click("Pair the next round");
        tryEqual(() => shell.view.controller.round, 2);
        awaitRow(0);
    }

    function test_aKnockOutsReplayWaitsUntilTheOtherBoardsAreTyped() {
        begin("Quick", "Q1;Q2;Q3;Q4;Q5;Q6;Q7;Q8", "Knock-out");
        press(Qt.Key_5);
        tryEqual(() => scores().length, 5);
        awaitRow(2);
        type("010");
        awaitRow(1);
        type("1");
        tryEqual(scores, ["½ : ½", "1 : 0", "0 : 1", "1 : 0", "0 : 1"]);
    }

    function test_aKeyTooManyChangesNothingAndKeysWorkAfterTheMouse() {
        begin("Extra", "E1;E2;E3;E4", "Round robin");
        type("1100");
        tryShown("Round 2");
        type("0");
        step("Round", 1);
        step("Round", -1);
        type("0");
        Fixture.awaitLibrary(App.library);
        compare(scores(), ["1 : 0", "1 : 0"]);

        step("Round", 1);
        type("=");
        clickOn(inOrder(PairingRow)[1]);
        tryShown("Neither came");
        press(Qt.Key_0);
        tryEqual(scores, ["½ : ½", "0 : 1"]);
        press(Qt.Key_Up);
        press(Qt.Key_S);
        awaitDialog();
        type("300");
        press(Qt.Key_Return);
        type("18");
        press(Qt.Key_Return);
        tryEqual(() => find("problem").text, "The game has only 48. Correct them, or confirm once more.");
        press(Qt.Key_Return);
        tryEqual(scores, ["½ : ½", "1 : 0"]);
    }

    function test_nextWeeksListFindsTheRightNamesake() {
        begin("First", "Sam Lee\t\tOak School\nSam Lee (2)\t\tHill School\nTia\t\tOak School", "Swiss");
        navigator.open(Navigator.NewTournament);
        Fixture.awaitLibrary(App.library);
        TournamentPlan.roster.add("Sam Lee\t900\tHill School");
        tryEqual(listed, ["Sam Lee (2)/900/Hill School"]);
        TournamentPlan.roster.clear();
        TournamentPlan.roster.add("Sam Lee");
        verify(TournamentPlan.roster.question.startsWith("Several players called Sam Lee have played here"));
    }

    function test_theRoomChangesAfterItHasBegun() {
        const rows = () => inOrder(PairingRow).map(row => `${row.entry.board} ${row.entry.south} ${row.entry.north}`);
        begin("Room", "R1;R2;R3;R4;R5", "Swiss");
        click("Menu");
        click("Add a latecomer…");
        awaitDialog();
        type("r1");
        press(Qt.Key_Return);
        tryEqual(() => find("problem").text, "R1 is in the tournament already.");
        find("Name").text = "Late";
        click("Add");
        tryEqual(rows, ["1 R1 R3", "2 R4 R2", "3 R5 Late"]);

        click("R1 against R3");
        click("Change the pairing…");
        click("North");
        click("Late");
        tryEqual(() => find("problem").text, "R3 then plays R5.");
        click("OK");
        tryEqual(rows, ["1 R1 Late", "2 R4 R2", "3 R3 R5"]);

        click("R4 against R2");
        click("Mark an absence…");
        click("Absent, ½ point");
        click("OK");
        tryEqual(rows, ["1 R1 Late", "3 R3 R5", "0 R2 Bye", "0 R4 Absent, ½ point"]);

        click("Standings");
        clickOn(one(item => item instanceof ListRow && item.text.includes("Late")));
        awaitDialog();
        type("Lale");
        press(Qt.Key_Return);
        one(item => item instanceof ListRow && item.text.includes("Lale"));

        click("Menu");
        click("Rounds and tie-breaks…");
        step("Rounds", 1);
        click("Add a tie-break");
        click("Direct encounter: the games between those tied");
        click("OK");
        tryEqual(() => [shell.view.controller.roundsInAll, Array.from(shell.view.controller.headings).pop()], [4, "Direct"]);
    }

    function test_theProjectorFollowsTheTournamentToItsWinners() {
        begin("Show", "Ola\t\tHill\nPia\t\tHill\nRex\t\tHill\nSam\t\tLake", "Knock-out");
        const controller = shell.view.controller;
        click("Projector");
        const projector = waitFor(ProjectorScreen).projector;
        tryShown("1, Ola, Sam");
        verify(App.settings.fullScreen && !isShown("roundTime"));
        press(Qt.Key_Space);
        verify(RoundTimer.running);
        press(Qt.Key_Space);
        const left = RoundTimer.secondsLeft;
        step("Minutes", 1);
        compare([RoundTimer.running, RoundTimer.secondsLeft], [false, left + 60]);
        click("Reset the timer");
        compare(RoundTimer.secondsLeft, 60 * RoundTimer.minutes);

        click("Bracket");
        compare(projector.bracket.count, 7);
        controller.sheet.enter(ResultSheet.SouthWon);
        controller.sheet.enter(ResultSheet.SouthWon);
        tryEqual(() => [projector.slide, projector.progress], [Projector.Pairings, "Round 2 of 2"]);
        press(Qt.Key_Escape);
        tryVerify(() => !App.settings.fullScreen, patience);
        step("Round", 1);
        tryEqual(scores, [""]);
        controller.sheet.enter(ResultSheet.NorthWon);
        tryVerify(() => controller.over, patience);
        const winner = waitFor(PairingRow).entry.north;

        click("Menu");
        click("Projector in a second window");
        const second = shell.view.secondWindow;
        tryVerify(() => all(item => item.Accessible.name.startsWith(`1, ${winner}, Hill`), second.contentItem).length === 1, patience);
        second.close();

        const files = first(TournamentPapers).files;
        const problems = [];
        files.saved.connect((file, problem) => problems.push(problem));
        for (const [kind, pages] of [[TournamentFiles.RoundAsPdf, 1], [TournamentFiles.Slips, 1], [TournamentFiles.Certificates, 4]]) {
            const file = Fixture.scratchFile("show.pdf");
            files.save(file, kind);
            compare(Fixture.textOf(file).match(/\/Type \/Page\b/g).length, pages);
        }
        compare(problems, ["", "", ""]);
    }

    function test_aReportIsOpenedLikeAnyFile() {
        shell.openFile(Fixture.dataFile("faults/swiss-withdrawn.trf"));
        tryEqual(() => root.Window.activeFocusItem.text, "Add");
        click("Choose a game");
        press(Qt.Key_Escape);
        tryEqual(() => root.Window.activeFocusItem.text, "Add");
        press(Qt.Key_Return);
        click("Standings");
        one(item => item instanceof ListRow && item.text.startsWith("1, P1, Points: 2.5, BH−1: 4, BH: 5"));
    }

    // Of all forms, this one takes the most passes to lay out. A polish loop would be a warning.
    function test_aNewTournamentSettlesWhenItIsResizedBehindItsClock() {
        Profiles.rules = "kalah:capture=empty,pits=4,stones=6,pie=on";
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
        Profiles.rules = "kalah:pits=1,stones=2";
        click("Menu");
        click("Tournaments");
        click("New tournament");
        type("Cup");
        click("Swiss");
        click("entrant");
        type("Ann; Ben");
        click("Begin");
        tryEqual(() => find("problem").text, "A tournament takes from 3 to 256 players.");
        type("Cy");
        press(Qt.Key_Return);
        click("More ways to add players");
        click("Computer: Level 1");
        const computer = one(item => item instanceof EntrantRow && item.index === 3).entry.name;
        click("Begin");

        click("Ann against Cy");
        click("Play it here");
        tryVerify(() => shell.boardShown, patience);
        while (!game.over) {
            press(Qt.Key_1);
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
        click("Cup · Round 2 of 2");
        tryEqual(() => all(item => item instanceof PairingRow).map(row => row.text).sort(), ["Ben against Cy", `${computer} against Ann`].sort());
        click("Standings");
        clickOn(one(item => item instanceof ListRow && item.text.includes("Ann")));
        click("Withdraw");
        one(item => item instanceof ListRow && item.text.includes("Ann (withdrawn)"));
        click("Cross-table");
        const csv = Fixture.scratchFile("cup.txt"); // what was asked for decides, and not the ending
        const problems = [];
        const files = first(TournamentPapers).files;
        files.saved.connect((file, problem) => problems.push(problem));
        files.save(csv, TournamentFiles.PageAsCsv);
        files.save(Fixture.scratchFile("cup.pdf"), TournamentFiles.EverythingAsPdf);
        files.save(Fixture.scratchFile("cup.ogn"), TournamentFiles.GamesAsRecords);
        tryEqual(() => problems, ["", "", ""]);
        verify(Fixture.textOf(csv).includes("4,Ann (withdrawn),0,"), Fixture.textOf(csv));
    }
}
