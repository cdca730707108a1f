import QtQuick
import QtTest
import Sowstone

// The tests share one library, so each has names and rules of its own.
ShellTest {
    id: root

    property var heard: []

    name: "Library"

    Component {
        id: leaderboardView

        LeaderboardView {
            onPlayerChosen: (name, rules) => root.heard.push(name, rules)
            onNewGameRequested: root.heard.push("new game")
            onFailed: sentence => root.heard.push(sentence)
        }
    }
    Component {
        id: playerView

        PlayerView {
            onGameChosen: id => root.heard.push(id)
            onClosed: root.heard.push("closed")
        }
    }
    Component {
        id: gamesView

        GamesView {
            onGameChosen: id => root.heard.push(id)
        }
    }
    Component {
        id: chooserView

        GameChooserView {
            file: GameFileList {}
            onGameChosen: index => root.heard.push(index)
        }
    }

    function show(component, properties = {}) {
        heard = [];
        shell.view.visible = false;
        const view = createTemporaryObject(component, shell, Object.assign({ width, height }, properties));
        view.forceActiveFocus();
        settle();
        return view;
    }

    // A game on one pit a side. One stone draws; with two, whoever takes the leftovers wins.
    function finish(stones, south, north, options = "") {
        start(`kalah:pits=1,stones=${stones}${options}`, south, north);
        while (!game.over) {
            keyClick(Qt.Key_1);
        }
        return game.rules;
    }

    function rowTexts() {
        settle();
        return all(item => item instanceof ListRow).sort((a, b) => a.index - b.index).map(row => row.text);
    }

    function test_anEmptyLeaderboardInvitesAFirstGame() {
        show(leaderboardView, { rules: "toguz" });
        tryShown("First place is open");
        verify(!isShown("Export"));
        keyClick(Qt.Key_Return);
        tryEqual(() => heard, ["new game"]);
    }

    function test_headingsSortAndRowsOpenByMouseOrKeyboard() {
        const rules = finish(2, "<b>Ann</b>", "Zed");
        show(leaderboardView, { rules });
        tryEqual(rowTexts, ["Zed", "<b>Ann</b>"]);
        verify(all(item => item instanceof Text).every(text => text.textFormat === Text.PlainText));
        keyClick(Qt.Key_End);
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_Return);
        click("Losses");
        tryEqual(rowTexts, ["<b>Ann</b>", "Zed"]);
        click("<b>Ann</b>");
        tryEqual(() => heard, ["Zed", rules, "<b>Ann</b>", rules]);
    }

    function test_theRulesMenuFiltersTheLeaderboard() {
        finish(1, "Eve", "Fay");
        const view = show(leaderboardView, { rules: "mangala" });
        click("Rules: Mangala");
        mouseClick(one(item => item instanceof AppMenuItem && item.entry.value === game.rules));
        tryCompare(view, "rules", game.rules, patience);
        tryEqual(rowTexts, ["Eve", "Fay"]);
    }

    function test_anExportThatFailsSaysWhy() {
        const view = show(leaderboardView, { rules: finish(3, "Nia", "Oz") });
        click("Export");
        click("As plain text…");
        const dialog = findChild(view, "fileDialog");
        verify(dialog.visible && dialog.selectedFile.toString().endsWith("/leaderboard.txt"));
        dialog.reject();
        compare(heard, []);
        view.exportTo("file:///no/such/folder/leaderboard.txt", LeaderboardTable.PlainText);
        tryVerify(() => heard[0]?.includes("Could not write"), patience);
    }

    function test_aPlayersPageOpensAPastGame() {
        const rules = finish(2, "Gil", "Hal", ",leftovers=emptier");
        show(playerView, { name: "Gil", rules });
        tryShown("Hal", "Rank: 1");
        compare(all(item => item instanceof RatingChart), []);
        click("Gil against Hal");
        tryEqual(() => heard, [game.gameId]);
    }

    function test_aSettledRatingIsCharted() {
        for (let games = 0; games < 24; ++games) {
            finish(1, "Kim", "Lee", ",capture=none");
        }
        show(playerView, { name: "Kim", rules: game.rules });
        tryVerify(() => find("Rating over time").Accessible.description.startsWith("1500 after 24"), patience);
        mouseMove(find("Rating over time"));
    }

    function test_aPlayerIsRenamedMergedAndDeleted() {
        finish(6, "Ivy", "Jo");
        const view = show(playerView, { name: "Ivy" });
        click("Edit player");
        click("Rename…");
        tryVerify(() => find("New name").activeFocus, patience);
        type("jo");
        keyClick(Qt.Key_Return);
        tryShown("There is already a player called \"jo\". Merge the two if they are one person.");
        tryVerify(() => find("New name").activeFocus, patience);
        type("Kit");
        click("Rename");
        tryCompare(view, "title", "Kit", patience);

        click("Edit player");
        click("Merge into another player…");
        click("Choose a player");
        const menu = one(item => item instanceof AppMenuItem && item.text === "Jo").menu;
        while (menu.itemAt(menu.currentIndex)?.text !== "Jo") {
            keyClick(Qt.Key_Down);
        }
        keyClick(Qt.Key_Return);
        click("Merge");
        tryCompare(view, "title", "Jo", patience);

        keyClick(Qt.Key_Escape);
        compare(heard, ["closed"], "the view has the keyboard again");

        click("Edit player");
        click("Delete…");
        click("Delete");
        tryEqual(() => heard, ["closed", "closed"]);
        tryEqual(() => App.namesFor("").indexOf("Jo"), -1);
    }

    function test_anUnfinishedGameIsResumedOrDeleted() {
        start("ayo", "Lea", "Max");
        keyClick(Qt.Key_1);
        show(gamesView);
        tryShown("Lea against Max");
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        tryEqual(() => heard, [game.gameId]);
        keyClick(Qt.Key_Delete);
        click("Cancel");
        click("Unfinished");
        tryEqual(rowTexts, ["Lea against Max"]);
        click("Delete this game");
        click("Delete");
        tryShown("Nothing left unfinished");
        click("Undo");
        tryShown("Lea against Max");
    }

    function test_aLongFileIsScrolledChosenFromAndImported() {
        const view = show(chooserView);
        view.file.paste("A A *\n" + "F f *\n".repeat(149), "oware");
        tryCompare(view.file, "count", 150, patience);
        compare(view.title, "Pasted games");
        tryEqual(() => all(item => item instanceof GameRow && item.problem.startsWith("Game 1, line 1")).length, 1);
        // Each End reaches the last row so far, which fetches more.
        tryVerify(() => {
            keyClick(Qt.Key_End);
            settle();
            return one(item => item instanceof GameRows).currentIndex === 149;
        }, patience);
        keyClick(Qt.Key_Return);
        tryEqual(() => heard, [149]);
        click("Add to my games");
        tryEqual(() => view.outcome, "Added 0 games to your games. Left out as doubtful: 150.");
        click("Add those too");
        tryEqual(() => view.outcome, "Added 150 games to your games.");
        click("Undo");
        tryEqual(() => view.outcome, "Games taken out again: 150.");
    }
}
