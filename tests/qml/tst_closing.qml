import QtQuick
import Sowstone

// A view that has left must be destroyed, or it would keep its memory and go on working unseen.
ShellTest {
    id: root

    property Item watched // null once it is destroyed

    function test_aBoardThatWasLeftIsDestroyed() {
        start("kalah", "Ada", "Bo");
        watched = first(BoardView);
        click("Home");
        tryCompare(root, "watched", null, patience);
    }

    function test_aClosedViewIsDestroyed() {
        click("Settings");
        watched = shell.view;
        verify(watched instanceof SettingsView);
        press(Qt.Key_Escape);
        tryCompare(root, "watched", null, patience);
    }
}
