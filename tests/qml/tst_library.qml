import QtQuick
import QtTest
import Sowstone

// The tests share one library, so each has names and rules of its own.
ShellTest {
    id: root

    name: "Library"

    function openLeaderboard(rules) {
        navigator.openLeaderboard(rules);
        settle();
        return shell.view;
    }

    // A game on one pit a side. One stone draws; with two, whoever takes the leftovers wins.
    function finish(stones, south, north, options = "") {
        start(`kalah:pits=1,stones=${stones}${options}`, south, north);
        while (!game.over) {
            press(Qt.Key_1);
        }
        return game.rules;
    }

    function rowTexts() {
        settle();
        return all(item => item instanceof StandingRow || item instanceof GameRow).sort((a, b) => a.index - b.index).map(row => row.text);
    }

    function test_anEmptyLeaderboardInvitesAFirstGame() {
        openLeaderboard("toguz");
        tryShown("First place is open");
        verify(!isShown("Export"));
        press(Qt.Key_Return);
        verify(shell.view instanceof HomeView);
    }

    function test_headingsSortAndRowsOpenByMouseOrKeyboard() {
        const rules = finish(2, "<b>Ann</b>", "Zed");
        openLeaderboard(rules);
        tryEqual(rowTexts, ["Zed", "<b>Ann</b>"]);
        verify(all(item => item instanceof Text).every(text => text.textFormat === Text.PlainText));
        press(Qt.Key_End);
        press(Qt.Key_Up);
        press(Qt.Key_Return);
        compare([shell.view.name, shell.view.firstRules], ["Zed", rules]);
        click("Back");
        click("Losses");
        tryEqual(rowTexts, ["<b>Ann</b>", "Zed"]);
        click("<b>Ann</b>");
        compare(shell.view.name, "<b>Ann</b>");
    }

    function test_theRulesMenuFiltersTheLeaderboard() {
        finish(1, "Eve", "Fay");
        openLeaderboard("mangala");
        click("Rules: Mangala");
        clickOn(one(item => item instanceof AppMenuItem && item.entry.value === game.rules));
        tryEqual(rowTexts, ["Eve", "Fay"]);
    }

    function test_anExportThatFailsSaysWhy() {
        const view = openLeaderboard(finish(3, "Nia", "Oz"));
        click("Export");
        click("As plain text…");
        const dialog = findChild(view, "fileDialog");
        verify(dialog.visible && dialog.selectedFile.toString().endsWith("/leaderboard.txt"));
        dialog.reject();
        compare(findChild(shell, "notices").text, "");
        view.exportTo("file:///no/such/folder/leaderboard.txt", LeaderboardTable.PlainText);
        tryTold("Could not write");
    }

    function test_aPlayersPageOpensAPastGame() {
        const rules = finish(2, "Gil", "Hal", ",leftovers=emptier");
        const id = game.gameId;
        navigator.goHome();
        game.close();
        navigator.openPlayer("Gil", rules);
        tryShown("Hal", "Rank: 1");
        compare(all(item => item instanceof RatingChart), []);
        click("Gil against Hal");
        tryVerify(() => shell.boardShown && game.gameId === id, patience);
    }

    function test_aSettledRatingIsCharted() {
        for (let games = 0; games < 24; ++games) {
            finish(1, "Kim", "Lee", ",capture=none");
        }
        navigator.openPlayer("Kim", game.rules);
        tryVerify(() => find("Rating over time").Accessible.description.startsWith("1500 after 24"), patience);
        mouseMove(find("Rating over time"));
    }

    function test_aPlayerIsRenamedMergedAndDeleted() {
        finish(6, "Ivy", "Jo");
        navigator.openPlayer("Ivy", "");
        const view = shell.view;
        click("Edit player");
        click("Name and picture…");
        tryVerify(() => find("Name").activeFocus, patience);
        type("jo");
        press(Qt.Key_Return);
        tryShown("There is already a player called \"Jo\". Merge the two if they are one person.");
        find("Name").selectAll();
        type("Kit");
        click("Save");
        tryCompare(view, "title", "Kit", patience);

        click("Edit player");
        click("Merge into another player…");
        click("Choose a player");
        const menu = one(item => item instanceof AppMenuItem && item.text === "Jo").menu;
        while (menu.itemAt(menu.currentIndex)?.text !== "Jo") {
            press(Qt.Key_Down);
        }
        press(Qt.Key_Return);
        click("Merge");
        tryCompare(view, "title", "Jo", patience);

        tryCompare(view, "activeFocus", true, patience);

        click("Edit player");
        click("Delete…");
        click("Delete");
        tryVerify(() => shell.boardShown, patience);
        tryEqual(() => Profiles.names.indexOf("Jo"), -1);
    }

    function test_anUnfinishedGameIsResumedOrDeleted() {
        start("ayo", "Lea", "Max");
        press(Qt.Key_1);
        navigator.goHome();
        click("Saved games");
        tryShown("Lea against Max");
        press(Qt.Key_Down);
        press(Qt.Key_Return);
        tryVerify(() => shell.boardShown && game.south === "Lea", patience);
        press(Qt.Key_Escape);
        press(Qt.Key_Delete);
        click("Cancel");
        click("Unfinished");
        tryEqual(rowTexts, ["Lea against Max"]);
        click("Delete this game");
        click("Delete");
        tryShown("Nothing left unfinished");
        click("Undo");
        tryShown("Lea against Max");
    }

    // Pastes games and adds them.
    function addGames(text) {
        navigator.goHome();
        findChild(shell, "transfer").openText(text);
        const view = one(item => item instanceof GameChooserView);
        click("Add to my games");
        tryVerify(() => view.adding.done, patience);
        return view;
    }

    function openGames(words) {
        navigator.goHome();
        click("Saved games");
        shell.view.criteria.words = words;
    }

    function test_gamesAreCollectedAndTheCollectionIsRenamedAndRemoved() {
        addGames('[Event "Kept"] [South "Gul"] [North "Han"] F f *\n[Event "Kept"] [South "Ira"] [North "Jon"] A a *');
        openGames("kept");
        tryEqual(rowTexts, ["Ira against Jon", "Gul against Han"]);
        verify(!isShown("Collections"));
        click("Select");
        click("Select all");
        click("Collection");
        click("New collection");
        tryVerify(() => find("Name").activeFocus, patience);
        find("Name").text = "x".repeat(65);
        press(Qt.Key_Return);
        tryShown("A name can have at most 64 characters.");
        find("Name").text = "<b>Best";
        press(Qt.Key_Return);
        tryTold("Collection: <b>Best.");

        shell.view.criteria.words = "";
        click("Collections");
        click("<b>Best");
        tryCompare(shell.view, "title", "<b>Best", patience);
        click("Ira against Jon");
        click("Collection");
        click("Take out of this collection");
        tryEqual(rowTexts, ["Ira against Jon"]);

        click("Edit collection");
        click("Rename");
        tryVerify(() => find("Name").activeFocus, patience);
        type("top");
        press(Qt.Key_Return);
        tryCompare(shell.view, "title", "top", patience);
        click("Collections");
        click("All games");
        click("Gul against Han");
        click("Collection");
        click("Add to top");
        click("Collections");
        click("top");
        tryEqual(rowTexts, ["Ira against Jon", "Gul against Han"]);

        click("Edit collection");
        click("Remove");
        tryShown("Its games are kept.");
        click("Remove");
        tryCompare(shell.view, "title", "Saved games", patience);
        tryShown("Gul against Han");
        verify(!isShown("Collections"));
    }

    function test_annotatedCopiesAreMarkedAndOfferedAsNotes() {
        const games = note => `[South "Kai"] [North "Lou"] [WhiteElo "1850"] F ${note} f *\n[South "Kai"] [North "Mo"] A a *`;
        addGames(games(""));
        let view = addGames(games("{sharp}"));
        compare(view.outcome, "Added 0 games to your games. 1 game had been added before. Known, but with other notes: 1.");
        compare(named("annotated").length, 1);
        click("Take their notes");
        tryEqual(() => view.outcome, "Added 0 games to your games. 1 game had been added before. Games whose notes were taken: 1.");
        verify(!isShown("Take their notes"));

        openGames("kai");
        tryEqual(rowTexts, ["Kai against Lou", "Kai against Mo"]);
        verify(find("Kai against Lou").Accessible.description.endsWith("Kai, Rating 1850\nAnnotated"));
        verify(!find("Kai against Mo").Accessible.description.includes("Annotated"));
        verify(allTexts().some(item => item.text === "(1850)"));

        view = addGames(games("{dull}"));
        click("Add as separate games");
        tryEqual(() => view.outcome, "Added 1 game to your games. 1 game had been added before.");
    }

    function test_aSingleAnnotatedCopyIsOfferedUntilItsNotesAreTaken() {
        addGames('[South "Nia"] [North "Oba"] F f *\n[South "Nia"] [North "Pam"] A a *');
        const open = () => {
            navigator.goHome();
            findChild(shell, "transfer").openText('[South "Nia"] [North "Oba"] F {sharp} f *');
        };
        open();
        tryShown("Known, but with other notes: 1.");
        click("Take their notes");
        tryShown("Added 0 games to your games. Games whose notes were taken: 1.");
        open();
        tryVerify(() => shell.view instanceof StudyView, patience);
    }

    function test_thePlayerFilterCompletesNames() {
        addGames('[South "Zhanar Ospan"] [North "Uma"] F f *\n[South "Zhibek Ospan"] [North "Uma"] A a *');
        openGames("");
        click("Filters");
        const field = reach("Player");
        const offered = () => all(item => item instanceof ListRow && !(item instanceof GameRow)).map(row => row.text).sort();
        const offer = typed => {
            clickOn(field);
            field.selectAll();
            type(typed);
            settle();
            tryEqual(offered, ["Zhanar Ospan", "Zhibek Ospan"]);
        };
        offer("osp");
        tryTold("Which player do you mean?\nZhanar Ospan\nZhibek Ospan");
        first(GameFilters).apply();
        compare(shell.view.criteria.player, "");
        press(Qt.Key_Down);
        compare(told.pop(), "Zhibek Ospan");
        press(Qt.Key_Return);
        tryEqual(rowTexts, ["Zhibek Ospan against Uma"]);
        verify(field.activeFocus && offered().length === 0);

        offer("zh");
        click("Zhanar Ospan");
        tryEqual(rowTexts, ["Zhanar Ospan against Uma"]);

        offer("zh");
        press(Qt.Key_Escape);
        verify(field.activeFocus && offered().length === 0);
        press(Qt.Key_Down);
        tryEqual(() => offered().length, 2);
        press(Qt.Key_Tab);
        verify(find("Event").activeFocus && offered().length === 0);
    }

    function test_aLongFileIsScrolledChosenFromAndImported() {
        start("oware", "Ada", "Bo");
        findChild(shell, "transfer").openText("A A *\n" + "F f *\n".repeat(149));
        const view = one(item => item instanceof GameChooserView);
        tryCompare(view.file, "count", 150, patience);
        compare(view.title, "Pasted games");
        tryEqual(() => all(item => item instanceof GameRow && item.problem.startsWith("Game 1, line 1")).length, 1);
        // Each End reaches the last row so far, which fetches more.
        eventually(() => {
            press(Qt.Key_End);
            settle();
            return one(item => item instanceof RowList).currentIndex === 149;
        }, "End does not reach the last game");
        press(Qt.Key_Return);
        compare(shell.view.game.ply, 2);
        click("Back");
        click("Add to my games");
        tryEqual(() => view.outcome, "Added 0 games to your games. Left out as doubtful: 150.");
        click("Add those too");
        tryEqual(() => view.outcome, "Added 150 games to your games.");
        click("Undo");
        tryEqual(() => view.outcome, "Games taken out again: 150.");
    }
}
