import QtQuick
import QtTest
import Sowstone

// What is typed as text is never taken for a command.
TourTest {
    id: root

    readonly property Item focused: Window.activeFocusItem

    function study() {
        quits.clear();
        start("kalah", "Ada", "Bo");
        type("12");
        navigator.openStudy(game.snapshot(), Study.Moves, -1);
        settle();
    }

    function verifyNothingActed(view) {
        compare([quits.count, App.settings.muted], [0, true]);
        compare(shell.view, view);
    }

    function cleanup() {
        quits.clear();
        closeShell();
    }

    name: "Typing"

    SignalSpy {
        id: quits

        target: root.shell
        signalName: "quitRequested"
    }

    function test_enterInACommentMakesAParagraph() {
        study();
        const view = shell.view;
        type("cOne");
        press(Qt.Key_Return);
        press(Qt.Key_Enter);
        type("quiet lines 3?");
        compare(focused, find("Comment"));
        compare(focused.text, "One\n\nquiet lines 3?");
        compare(view.game.ply, 2);
        verifyNothingActed(view);
        press(Qt.Key_Escape);
        settle();
        verify(find("Comment").mapToItem(first(AppTextArea), 0, 0).y >= 0, "the first line shows");
    }

    function test_tabLeavesACommentWhichFollowsTheMove() {
        study();
        const field = find("Comment");
        type("cgood");
        for (const [away, back] of [[Qt.Key_Tab, Qt.Key_Backtab], [Qt.Key_Backtab, Qt.Key_Tab]]) {
            press(away);
            verify(!field.activeFocus);
            press(back);
            verify(field.activeFocus);
        }
        press(Qt.Key_Escape);
        press(Qt.Key_Left);
        compare(field.text, "");
        press(Qt.Key_Right);
        type("c!");
        compare(shell.view.editor.comment, "good!");
    }

    function test_aCommentKeepsItsKindsOfSpace() {
        study();
        shell.view.editor.setComment("no\u00a0break");
        press(Qt.Key_Left);
        press(Qt.Key_Right);
        press(Qt.Key_C);
        resize(800, 500);
        compare(shell.view.editor.comment, "no\u00a0break");
        type("!");
        compare(shell.view.editor.comment, "no\u00a0break!");
    }

    function test_typingOnAfterAFieldDoesNothing_data() {
        return [{ tag: "Escape", leave: () => press(Qt.Key_Escape) }, { tag: "Tab", leave: () => press(Qt.Key_Tab) },
                { tag: "a click on a pit", leave: () => click("pitF") }];
    }

    function test_typingOnAfterAFieldDoesNothing(data) {
        study();
        const view = shell.view;
        type("cgood");
        data.leave();
        const position = view.game.position;
        press(Qt.Key_Shift);
        type("Quiet lines 3 or 4?");
        [Qt.Key_Return, Qt.Key_Delete, Qt.Key_Q].forEach(key => press(key));
        verifyNothingActed(view);
        compare(view.game.position, position);
        verify(findChild(shell, "announcer").text.startsWith("You are no longer typing in a field."));
        press(Qt.Key_Escape);
        verifyNothingActed(view);
        press(Qt.Key_Q);
        tryCompare(quits, "count", 1, patience);
    }

    function test_afterANameADigitPlaysAtOnceAndBringsTheLettersBack() {
        click("Play a friend");
        click("seat", find("southPicker"));
        click("Add a person…");
        type("ql1r");
        press(Qt.Key_Return);
        find("Play").forceActiveFocus();
        press(Qt.Key_Return);
        compare([game.south, quits.count], ["ql1r", 0]);
        type("1q");
        compare([game.ply, quits.count], [1, 1]);
    }

    function test_lettersDoNothingAwayFromHomeAndTheBoards_data() {
        return ["About", "Gallery", "Games", "Keys", "Leaderboard", "Learn", "Progress", "Settings", "Tournaments"].map(tag => ({ tag }));
    }

    function test_lettersDoNothingAwayFromHomeAndTheBoards(data) {
        openPage(data.tag);
        const view = shell.view;
        find("Back").forceActiveFocus();
        type("qls");
        verifyNothingActed(view);
        press(Qt.Key_Q, Qt.ControlModifier);
        tryCompare(quits, "count", 1, patience);
    }

    function test_lettersActOnHomeAndAtEachBoardButNotInItsDialogs() {
        press(Qt.Key_Q);
        navigator.openLesson("kalah");
        press(Qt.Key_Q);
        navigator.openEditor("kalah", "");
        press(Qt.Key_Q);
        start("kalah", "Ada", "Bo");
        press(Qt.Key_Q);
        compare(quits.count, 4);
        Commands.resign.triggered();
        tryVerify(() => !isInside(focused, shell), patience);
        press(Qt.Key_Q);
        compare(quits.count, 4);
    }

    function test_aNameTypedInTheGalleryLeadsToItsGame_data() {
        return [["o an quan", "oanquan"], ["Toguz Kumalak", "toguz"], ["kumalak", "toguz"], ["pallanguzhi", "pallanguzhi"], ["ayo", "ayo"],
                ["ayoa", "ayoayo"], ["nam nam", "namnam"], ["awale", "oware"], ["sungka", "congkak:opening=together"], ["owa\b\bm", "omweso"], ["mangala", "mangala", "zh_CN"]]
            .map(([typed, rules, language]) => ({ tag: rules + " " + typed.length, typed, rules, language }));
    }

    function test_aNameTypedInTheGalleryLeadsToItsGame(data) {
        Profiles.rules = "kalah";
        click("Choose a game");
        App.chooseLanguage(data.language ?? "en");
        settle();
        const view = shell.view;
        Array.from(data.typed).forEach(key => press(key === "\b" ? Qt.Key_Backspace : key));
        verifyNothingActed(view);
        const top = focused.mapToItem(null, 0, 0).y;
        verify(top >= 0 && top + focused.height <= height && first(FocusRing).holder === focused);
        press(Qt.Key_Return);
        compare(Profiles.rules, data.rules);
    }

    function test_theOtherListsOfGamesTakeANameToo() {
        click("Settings");
        click("defaultRules");
        type("songo");
        press(Qt.Key_Return);
        compare(App.settings.defaultRules, "songo");
        navigator.openEditor("kalah", "");
        click("editorRules");
        click("Choose a game");
        type("o an quan");
        press(Qt.Key_Return);
        compare([shell.view.editor.rules, quits.count], ["oanquan", 0]);
    }
}
