import QtQuick
import QtTest
import Sowstone

TourTest {
    id: root

    readonly property Item focused: Window.activeFocusItem

    name: "Access"

    function rings() {
        return all(item => item instanceof FocusRing);
    }

    function test_tabGoesRoundAnOpenMenu() {
        start("kalah", "Ada", "Bo");
        click("Menu");
        settle();
        const items = all(item => item instanceof AppMenuItem && item.enabled);
        for (const [key, last] of [[Qt.Key_Tab, items[0]], [Qt.Key_Backtab, items[items.length - 1]]]) {
            for (let presses = 0; presses <= items.length; ++presses) {
                press(key);
                verify(items.includes(focused), `${focused}`);
            }
            compare(focused, last);
        }
    }

    function test_theFocusSurvivesAnimationsDialogsAndOtherViews() {
        App.settings.animationSpeed = Settings.Fast;
        start("kalah", "Ada", "Bo");
        press(Qt.Key_Right);
        press(Qt.Key_Right);
        const isOnC = () => focused.objectName === "pitC" && rings().length === 1 && rings()[0].holder === focused;
        let animated = false;
        game.board.animatingChanged.connect(() => animated = true);
        press(Qt.Key_Return);
        do {
            verify(isOnC());
            wait(20);
        } while (!game.personToMove);
        verify(animated && isOnC());
        for (const key of [Qt.Key_R, Qt.Key_L, Qt.Key_Question]) {
            press(key);
            tryVerify(() => !isOnC(), patience);
            press(Qt.Key_Escape);
            tryVerify(isOnC, patience);
        }
        clickOn(shell, 1, 1);
        compare(rings().length, 0);
    }

    function test_theResultTakesTheFocusAndGivesItBack() {
        start("kalah:pits=1,stones=1", "Ada", "Bo");
        press(Qt.Key_Return);
        compare(focused.Accessible.name, "Rematch");
        press(Qt.Key_Return);
        tryVerify(() => focused instanceof PitButton, patience);
    }

    function test_theQuestionMarkListsTheKeys() {
        press(Qt.Key_Question, Qt.ShiftModifier);
        verify(isShown("B: Read out the whole board"));
        press(Qt.Key_Escape);
        click("person");
        click("Add a person…");
        type("b?");
        compare(find("Name").text, "b?");
    }

    function test_movesRefusalsUndoAndTheResultAreAnnounced() {
        startFrom("kalah:pits=2", "2-1-1-0-0-0-S", "Ada", "Bo");
        told = [];
        press(Qt.Key_2);
        press(Qt.Key_2);
        press(Qt.Key_Z, Qt.ControlModifier);
        told = told.filter(said => !said.startsWith("Extra turn\n")); // the rule, if this is its first time
        compare(told, ["Ada played B. Extra turn.", "Pit B is empty. Choose one with stones.", "Looking at move 0 of 1."]);
        playOut();
        told = told.filter(sentence => sentence !== "A new badge!");
        compare(told.length, 3 + game.ply);
        verify(/Game over: .*, \d-\d\.$/.test(told.pop()));
        verify(/Game over|badge/.test(findChild(shell, "announcer").text));
    }

    function test_pitsReadAsOwnerNameAndStonesAndOneKeyReadsThemAll() {
        startFrom("toguz:pits=3", "1-X-4-0-2-3-5-6-N", "Ada", "Bo");
        verify(isShown("Ada, pit 1: 1 ball") && isShown("Bo, pit 3: 3 balls") && isShown("Bo, store: 6 balls"));
        verify(isShown("Ada, pit 2: tuzdyk of Bo"));
        press(Qt.Key_B);
        compare(all(item => item instanceof PitName).map(pit => pit.name).sort().join(""), "112233");
        compare(told.pop(), "Ada: pit 1: 1, pit 2: tuzdyk, pit 3: 4; 5 in the store. Bo: pit 1: 0, pit 2: 2, pit 3: 3; 6 in the store. Bo is to move.");
    }

    function test_aLandingAndACaptureHaveSignsBesidesTheirColours() {
        startFrom("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "Ada", "Bo");
        settle();
        mouseMove(find("pitA"));
        const signs = () => all(item => item.objectName === "sign").map(sign => sign.parent.letter + " " + sign.name);
        compare(signs(), ["B star", "e star"]);
        mouseMove(find("pitC"));
        compare(signs(), ["E land"]);
    }

    function test_aTapPlaysAndALongPressOnlyPreviews() {
        start("kalah", "Ada", "Bo");
        const pit = find("pitC");
        const touch = touchEvent(pit);
        touch.press(0, pit).commit();
        tryVerify(() => pit.held, patience);
        compare(find("prompt").text, "From this pit you sow 4 stones. You end in your store. You go again.");
        touch.release(0, pit).commit();
        compare(game.ply, 0);
        tryCompare(game, "pointedCell", -1, patience);
        touch.press(0, pit).commit();
        touch.release(0, pit).commit();
        tryCompare(game, "ply", 1, patience);
    }

    function test_textCanBeRaisedToTwiceItsSize() {
        click("Settings");
        const label = all(item => item instanceof Text && item.text === "Text size")[0];
        const usual = label.font.pixelSize;
        click("200%");
        compare(label.font.pixelSize, 2 * usual);
    }

    function test_withReducedMotionNoStoneTravelsAndCapturesAreStillPointedOut() {
        App.settings.animationSpeed = Settings.Normal;
        App.settings.reducedMotion = true;
        startFrom("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "Ada", "Bo");
        const stones = all(item => item instanceof Stone);
        const callouts = [];
        game.board.cueChanged.connect(() => callouts.push(game.board.callout));
        press(Qt.Key_1);
        do {
            verify(stones.every(stone => !stone.flying) && !first(Hand));
            wait(20);
        } while (game.board.animating);
        verify(callouts.includes("Captures 6"), callouts);
    }
}
