import QtQuick
import QtTest
import Sowstone

// Engines that a restore has held back, as a player meets them.
ShellTest {
    name: "HeldEngines"

    function test_aHeldEngineIsShownWholeAndThenAllowedOrRemovedByKeyboard() {
        Fixture.restoreSettings("[engines]\n1\\name=Bot\n1\\command=<b>bot</b>\\n\u202e--all\n"
                                + "2\\name=Other\n2\\command=other\n[sound]\nmuted=true\n[look]\nreducedMotion=true\n");
        App.restored();
        compare(App.engines.count, 0);
        click("Settings");
        const command = "<b>bot</b><U+000A><U+202E>--all";
        verify(isShown(command));
        verify(find("Allow Bot").Accessible.description.includes(command));

        find("Allow Bot").forceActiveFocus();
        press(Qt.Key_Return);
        compare(App.engines.count, 1);
        verify(!isShown("Allow Bot"));
        verify(find("Add an engine…").activeFocus);

        press(Qt.Key_Backtab);
        verify(find("Remove Other").activeFocus);
        press(Qt.Key_Space);
        verify(!isShown("Allow Other"));
        compare(App.engines.count, 1);
        click("Remove Bot");
        compare(App.engines.count, 0);
    }
}
