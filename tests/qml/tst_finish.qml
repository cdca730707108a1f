import QtQuick
import QtTest
import Sowstone

TourTest {
    id: root

    property var played: []

    name: "Finish"

    Connections {
        target: Sounds

        function onPlayed(name) {
            root.played.push(name.replace(/\d/, ""));
        }
    }
    Component {
        id: mainComponent

        Main {}
    }

    function down(name) {
        return find(name).mapToItem(null, 0, 0).y;
    }

    function test_aThemeAppliesAtOnce() {
        const dark = grabImage(shell).red(20, 2);
        click("Settings");
        click("Light");
        verify(grabImage(shell).red(20, 2) > dark + 120);
        click("High contrast");
        compare(grabImage(shell).red(20, 2), 0);
    }

    function test_theBoardTurnsToTheMoverOnlyBetweenTwoPeople() {
        App.settings.turnsBoard = true;
        start("kalah", "Ada", "Bo");
        const place = find("pitA").mapToItem(null, 0, 0);
        press(Qt.Key_1);
        tryVerify(() => game.board.turned, patience);
        settle();
        compare(find("pita").mapToItem(null, 0, 0), place);
        verify(down("northPlate") > down("southPlate"));
        click("pitb");
        tryVerify(() => !game.board.turned, patience);
        start("kalah", "Bo", "cpu:1", false);
        wait(20);
        verify(!game.board.turned);
    }

    function test_countsCanBeHiddenFromTheEyeButNotFromAScreenReader() {
        start("kalah", "Ada", "Bo");
        compare(all(item => item.objectName === "count").length, 12);
        App.settings.showsCounts = false;
        compare(all(item => item instanceof Text && /^\d+$/.test(item.text), first(Board)).length, 0);
        verify(isShown("Ada, pit A: 4 stones"));
    }

    function test_sowingCaptureAndTheResultSoundUnlessMuted() {
        App.settings.animationSpeed = Settings.Fast;
        const capture = "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S";
        start("kalah", "Ada", "Bo");
        // Nothing here depends on this machine's audio.
        Sounds.wanted = false;
        press(Qt.Key_S);
        played = [];
        press(Qt.Key_1);
        waitForPerson();
        compare(Array.from(new Set(played)), ["drop"]);
        startFrom("kalah", "1-0-0-0-0-0-0-0-0-0-5-0-0-0-S", "Ada", "Bo");
        press(Qt.Key_1);
        // Of the sounds that fall into one late frame, only the weightiest is played.
        tryEqual(() => played.filter(name => name !== "drop"), ["gather", "win"]);
        played = [];
        press(Qt.Key_S);
        startFrom("kalah", capture, "Ada", "Bo");
        press(Qt.Key_1);
        waitForPerson();
        compare(played, []);
    }

    function test_theWindowOpensAsItWasLeft() {
        closeShell();
        let window = createTemporaryObject(mainComponent, null);
        window.height = 640;
        tryEqual(() => [App.settings.windowWidth, App.settings.windowHeight], [window.width, 640]);
        App.settings.fullScreen = true;
        tryCompare(window, "visibility", Window.FullScreen, patience);
        window.destroy();
        wait(0);
        window = createTemporaryObject(mainComponent, null);
        tryCompare(window, "visibility", Window.FullScreen, patience);
        App.settings.fullScreen = false;
        tryCompare(window, "height", 640, patience);
        window.destroy();
        root.Window.window.requestActivate();
    }
}
