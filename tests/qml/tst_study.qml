import QtQuick
import QtTest
import Sowstone

// The tests share one library, so each has names and rules of its own.
ShellTest {
    name: "Study"

    function open(text) {
        const before = shell.view;
        findChild(shell, "transfer").openText(text);
        tryVerify(() => shell.view !== before, patience);
        settle();
    }

    function importAll(text) {
        open(text);
        click("Add to my games");
        tryVerify(() => shell.view.outcome.startsWith("Added") && !shell.view.adding.running, patience);
        navigator.goHome();
    }

    function notation() {
        settle();
        const list = shell.view.study.passages;
        return Array.from({ length: list.count }, (_, row) => list.data(list.index(row, 0), Qt.UserRole))
            .map(entry => ">".repeat(entry.depth) + Array.from(entry.labels).join(" ").replace(/\u00a0/g, "") + (entry.comment ? ":" + entry.comment : ""))
            .join("|");
    }

    function rows() {
        settle();
        return all(item => item instanceof GameRow).sort((a, b) => a.index - b.index).map(row => row.text);
    }

    function openRow(row) {
        const list = shell.view;
        clickOn(row);
        tryVerify(() => shell.view !== list, patience);
    }

    function search(words) {
        navigator.goHome();
        click("Saved games");
        click("Search");
        type(words);
        press(Qt.Key_Return);
        tryVerify(() => !App.indexer.running, patience);
    }

    function test_playingOnFromARecordAsksWhoPlaysAndLeavesItsPlayersOutOfIt() {
        open('[Event "Worlds"] [South "Ulan"] [North "Vera"] 1. F {sharp} f 2. B e 0-1');
        press(Qt.Key_Left);
        click("Play from here");
        pickPerson(first(PersonButton), "Wim");
        click("Play");
        verify(shell.boardShown && game.personToMove && !game.ratingAtStake);
        compare([game.south, game.north, game.ply], ["cpu:3", "Wim", 3]);
        tryCompare(game.board, "turned", true, patience);
        play(3);
        waitForPerson();

        search("sharp wim");
        compare(rows().length, 1);
        for (const stranger of ["worlds", "ulan", "vera"]) {
            search(stranger);
            compare(rows(), []);
        }
    }

    function test_aRecordsCapturesAreNotPraisedAsOnesOwn() {
        open('[Variant "toguz"] 1. 76 98 2. 55 *');
        click("Play from here");
        click("Play");
        resign();
        one(item => item instanceof ResultPanel);
        verify(!allTexts().some(text => text.text.includes("best move")));
    }

    function test_aRecordNeverComesOntoTheBoard() {
        open('[South "Xavi"] [North "Yara"] 1. F f 2. B e 0-1');
        press(Qt.Key_Escape);
        verify(shell.view instanceof HomeView && !game.started);
    }

    function test_aRecordIsAnnotatedUndoneAndFoundAgain() {
        open('[South "Ann"] [North "Ben"] 1. F f {old} (1... F) 2. B 0-1');
        compare(notation(), "1.F f:old|>:( 1... F )|2.B");
        press(Qt.Key_Home);
        press(Qt.Key_Right);
        click("pita");
        press(Qt.Key_C);
        type("<b>quiet</b> q");
        press(Qt.Key_Escape);
        click("Mark this move");
        click("Interesting");
        const annotated = "1.F f:old|>1…a!?:<b>quiet</b> q|>:( 1... F )|2.B";
        compare(notation(), annotated);
        click("Undo");
        click("Undo");
        compare(notation(), "1.F f:old|>1…a|>:( 1... F )|2.B");
        press(Qt.Key_Y, Qt.ControlModifier);
        press(Qt.Key_Y, Qt.ControlModifier);
        press(Qt.Key_N);
        compare(findChild(shell, "announcer").text.includes("Other moves here: a."), true);

        press(Qt.Key_C, Qt.ControlModifier | Qt.ShiftModifier);
        verify(Fixture.flush(App.saver));
        search("quiet");
        tryEqual(rows, ["Ann against Ben"]);
        openRow(find("Ann against Ben"));
        compare(notation(), annotated);
        const stored = shell.view;
        press(Qt.Key_V, Qt.ControlModifier);
        tryVerify(() => shell.view !== stored, patience);
        compare(notation(), annotated);
    }

    function test_aPlayedGameKeepsItsMovesAndAnotherMainLineIsACopy() {
        start("ayo", "Cy", "Di");
        press(Qt.Key_1);
        resign();
        press(Qt.Key_A);
        press(Qt.Key_Home);
        click("pitB");
        compare(notation(), "1.A|>1.B");
        press(Qt.Key_P);
        verify(notation().startsWith("1.B|>1.A:Recorded result: 1-0"), notation());
        tryTold("saved as a copy");
        press(Qt.Key_Delete);
        verify(Fixture.flush(App.saver));
        search("cy");
        tryEqual(() => rows().length, 2);
        openRow(one(item => item instanceof GameRow && item.southWon));
        press(Qt.Key_End); // the search field has only just lost the keyboard
        press(Qt.Key_A);
        compare(notation(), "1.A|>1.B");
    }

    function test_tagsAreEditedAndABadOneIsRefused() {
        open('[South "Eli"] 1. E e *');
        click("Edit the game");
        click("About this game");
        click("Result");
        type("maybe");
        click("Save");
        tryShown("Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.");
        find("Result").text = "0-1";
        find("North").text = "Flo";
        find("Another tag").text = "Opening";
        find("Its text").text = 'The "Hook"';
        click("Save");
        verify(Fixture.flush(App.saver));
        search("hook");
        tryEqual(rows, ["Eli against Flo"]);
        verify(find("Eli against Flo").northWon);
    }

    function test_anEngineLineIsPlayedAndAReviewIsWrittenDown() {
        startFrom("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-6-S", "Gus", "Hana");
        click("pitC");
        click("Menu");
        click("Review this game");
        tryCompare(shell.view.review, "complete", true, patience);
        click("Write into the game");
        verify(/^1\.C\?\?:Gus played C and lost \d+ stones\. A was best\. It captures 6 stones\.\|>1\.A a$/.test(notation()), notation());
        const written = notation();
        const write = () => shell.view.editor.writeReview(shell.view.review);
        write();
        shell.view.study.undo();
        compare(notation(), "1.C");
        write();
        shell.view.study.showPly(1);
        press(Qt.Key_C);
        press(Qt.Key_End, Qt.ControlModifier);
        press(Qt.Key_Backspace);
        press(Qt.Key_Escape);
        write();
        compare(notation(), written.replace(".|", "|"));
        shell.view.study.showPly(0);

        click("Engine");
        tryVerify(() => !shell.view.analysis.thinking, patience);
        compare(shell.view.analysis.lines.count, 2);
        const line = find("line0").text;
        click("line0");
        compare(shell.view.game.ply, 1);
        compare(notation().split(">")[1].replace(/\d+\./g, ""), line.replace(/ ?\d+\.\s/g, ""));
    }

    function centreOf(name) {
        const item = find(name);
        return item.mapToItem(shell, item.width / 2, item.height / 2);
    }

    function draw(from, to, button, modifiers = Qt.NoModifier) {
        const [start, end] = [from, to].map(centreOf);
        mousePress(shell, start.x, start.y, button, modifiers);
        mouseMove(shell, end.x, end.y, -1, button);
        mouseRelease(shell, end.x, end.y, button, modifiers);
    }

    function copied() {
        const file = Fixture.scratchFile("drawn.ogn");
        findChild(shell, "transfer").saveTo(file);
        return Fixture.textOf(file);
    }

    function test_aWideWindowHasTheWholeDeskAndANarrowOneItsPages() {
        App.settings.showsEngineLines = true;
        open('[South "Pia"] [North "Quin"] 1. F f 2. B *');
        const parts = () => {
            settle();
            return [Notation, AppTextArea, EngineLines, ExplorerPane].map(type => first(type) !== undefined);
        };
        compare(parts(), [true, true, true, true]);
        tryVerify(() => shell.view.analysis.lines.count === 3, patience);
        verify(![Notation, EngineLines, ExplorerPane].some(type => overlap(first(type), first(StudyBoard))));
        click("Engine");
        compare([parts(), shell.view.analysis.thinking, App.settings.showsEngineLines], [[true, true, false, true], false, false]);

        resize(600, 1000);
        compare(parts(), [true, true, false, false]);
        click("Analysis");
        compare(parts(), [false, false, true, false]);
        click("Explorer");
        compare([parts(), shell.view.game.ply], [[false, false, false, true], 3]);
    }

    function test_movesCanBeEnteredWhileStonesAreMoving() {
        App.settings.animationSpeed = Settings.Slow;
        navigator.openStudy(game.snapshotOf("toguz", ""), Study.Moves, -1);
        type("79");
        click("pitE");
        compare(notation(), "1.76 98 2.55");
    }

    function test_theWheelStepsAndFFlips() {
        open("1. F f 2. B e *");
        const turn = by => mouseWheel(find("pitC"), 5, 5, 0, by);
        turn(240);
        compare(shell.view.game.ply, 2);
        turn(-60);
        compare(shell.view.game.ply, 2);
        turn(-60);
        compare(shell.view.game.ply, 3);
        press(Qt.Key_F);
        verify(centreOf("pitA").y < centreOf("pita").y);
        click("Review");
        verify(shell.view.game.board.turned);
        shell.view.review.selected = 1;
        mouseWheel(first(Board), 5, 5, 0, -120);
        compare(shell.view.review.selected, 2);
    }

    function test_arrowsAndMarksAreDrawnKeptAndSpoken() {
        open('[South "Rafa"] 1. F {[%csl Ra]} f *');
        press(Qt.Key_Left);
        draw("pitA", "pitc", Qt.RightButton);
        draw("pitB", "pitB", Qt.RightButton, Qt.ControlModifier);
        verify(copied().includes("F { [%cal GAc] } { [%csl Ra,BB] } f"), copied());
        compare([shell.view.game.ply, shell.view.study.spoken], [1, "1.\u00a0F Marked: a. Marked: B. An arrow from A to c."]);

        click("Draw arrows and marks");
        draw("pitA", "pitc", Qt.LeftButton);
        draw("pitd", "pitd", Qt.LeftButton);
        verify(copied().includes("F { [%csl Ra,BB,Gd] } f"), copied());
        press(Qt.Key_Escape);
        mouseMove(shell, 0, 0);
        press(Qt.Key_E);
        verify(!copied().includes("%"));
        first(StudyBoard).moveCursorTo(0);
        [Qt.Key_D, Qt.Key_Right, Qt.Key_Right, Qt.Key_D].forEach(key => press(key));
        verify(copied().includes("F { [%cal GAC] } f"), copied());
        press(Qt.Key_Right);
        verify(!first(StudyBoard).drawings.drawn);
        click("Undo");
        verify(!copied().includes("%"));
    }

    function test_notesOnAFilesGameGoToTheOneThatWasImported() {
        importAll(["Abe", "Bea"].map(name => `[Event "Twins"] [South "${name}"] [North "Cal"] 1. E e 2. D *`).join("\n"));
        open('[Event "Twins"] [South "Abe"] [North "Cal"] 1. E e 2. D *');
        shell.view.editor.setComment("once");
        verify(Fixture.flush(App.saver));
        search("twins");
        tryEqual(rows, ["Abe against Cal", "Bea against Cal"]);
        verify(find("Abe against Cal").annotated);
    }

    function test_aFileIsNamedForItsGame() {
        open('[South "Sana"] [North "Timur"] [Date "2019.05.04"] 1. F f *');
        compare(first(ShareButton).sharing.suggestedName("pdf"), "2019-05-04 Sana - Timur.pdf");
    }

    function test_aPlayersMistakesAreListedAndShown() {
        const start = "1-0-2-0-0-0-1-0-0-0-5-0-0-6-S";
        const record = (south, north, move) => `[Variant "kalah"] [FEN "${start}"] [South "${south}"] [North "${north}"] 1. ${move} *`;
        importAll([record("Uma", "Vic", "C"), record("Uma", "Wes", "C"), record("Uma", "Xu", "A"), record("Vic", "Uma", "C")].join("\n"));
        navigator.openStudy(game.snapshotOf("kalah", start), Study.Explorer, -1);
        click("Player");
        type("Uma");
        tryVerify(() => first(ExplorerPane).explorer.count === 4 && !App.indexer.running, patience);
        click("Their mistakes");
        tryShown("The costliest mistakes. Games looked at: 4");
        const row = one(item => item instanceof WeakSpotRow);
        verify(/^1\.\sC \(−\d+\), better: A$/.test(row.text), row.text);
        compare([first(ExplorerPane).weakSpots.spots.count, row.entry.detail], [1, "Games: 2"]);
        click("C");
        compare(find("lookedAt").text, "1.\u00a0C");
        verify(first(StudyBoard).activeFocus);
        clickOn(row);
        compare([shell.view.game.ply, shell.view.game.pointedCell], [0, 2]);
        click("C");
        click("Keep these moves");
        compare(notation(), "1.C");
    }

    function test_theExplorerCountsAndLeadsToTheGames() {
        const tags = name => `[Variant "mangala"] [South "${name}"] [North "Kai"]`;
        importAll(`${tags("Ida")} 1. A a 1-0\n${tags("Jon")} 1. A b 0-1\n${tags("Jon")} 1. B 0-1\n[South "Joanna"] 1. A 1-0`);
        navigator.openStudy(game.snapshotOf("mangala", ""), Study.Explorer, -1);
        const moves = () => {
            settle();
            return all(item => item instanceof ExploredMove).map(row => `${row.text} ${row.entry.games} ${row.entry.score}`).sort();
        };
        tryEqual(moves, ["A 2 50%", "B 1 0%"]);
        click("A");
        tryEqual(moves, ["a 1 0%", "b 1 100%"]);
        verify(!shell.view.study.canUndo);
        click("b");
        press(Qt.Key_Home);
        press(Qt.Key_End);
        compare(shell.view.game.ply, 2);
        press(Qt.Key_Left);
        click("Player");
        type("jox");
        tryShown('There is no player called "jox".');
        press(Qt.Key_Backspace);
        tryShown("Which player do you mean?", "Joanna", "Jon");
        press(Qt.Key_Down);
        press(Qt.Key_Down);
        press(Qt.Key_Return);
        tryEqual(moves, ["b 1 100%"]);
        tryShown("Games found: 1 · won 0, drawn 0, lost 1");
        click("Either side");
        click("As North");
        tryEqual(moves, []);
        click("As North");
        click("As South");
        tryEqual(moves, ["b 1 100%"]);
        click("Search these games");
        tryShown("As South");
        tryEqual(rows, ["Jon against Kai"]);
        click("Back");
        click("Jon against Kai");
        tryEqual(() => [shell.view.page, shell.view.game.ply, notation()], [Study.Moves, 1, "1.A b"]);
        press(Qt.Key_Escape);
        compare([shell.view.page, shell.view.game.ply, find("Player").text], [Study.Explorer, 1, "Jon"]);
    }

    function test_manyGamesAreExportedDeletedAndBroughtBack() {
        importAll(["Lou", "Mo", "Ned"].map(name => `[Event "Rally"] [South "${name}"] [North "Oda"] 1. D d *`).join("\n"));
        search("rally");
        click("Filters");
        click("By last save");
        click("By South's name");
        tryEqual(rows, ["Lou against Oda", "Mo against Oda", "Ned against Oda"]);
        click("From");
        type("soon");
        tryShown('"soon" is not a date. Write it as 2024, 2024-03 or 2024-03-09.');
        find("From").selectAll();
        press(Qt.Key_Delete);
        tryVerify(() => rows().length === 3, patience);
        click("Select");
        click("Select all");
        const selection = one(item => item instanceof SelectionBar).selection;
        tryCompare(selection, "count", 3, patience);
        click("Mo against Oda");
        selection.exportTo(Fixture.scratchFile("rally.ogn"));
        tryCompare(selection, "busy", false, patience);
        click("Delete");
        tryVerify(() => rows().length === 1, patience);
        press(Qt.Key_Z, Qt.ControlModifier);
        tryVerify(() => rows().length === 3, patience);
        shell.openFile(Fixture.scratchFile("rally.ogn"));
        tryVerify(() => shell.view instanceof GameChooserView, patience);
        tryEqual(rows, ["Lou against Oda", "Ned against Oda"]);
    }
}
