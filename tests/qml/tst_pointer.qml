import QtQuick
import QtQuick.Templates as T
import QtTest
import Sowstone

// A real pointer rests on a control before it clicks, and by then the control's tip is showing.
TourTest {
    id: root

    name: "Pointer"

    function tip() {
        return all(item => item.objectName === "tip")[0];
    }

    function isCovered(control) {
        const popup = all(item => item.parent instanceof T.Overlay && item.width > 0).pop();
        return popup !== undefined && !isInside(control, popup);
    }

    // The press must reach the control. It is let go elsewhere, so that the tour can go on.
    function checkControl(scene, control) {
        for (let above = control.parent; above; above = above.parent) {
            if (above instanceof ScrollColumn) {
                above.reveal(control);
            }
        }
        const centre = control.mapToItem(root, control.width / 2, control.height / 2);
        const clipped = all(item => item.clip && isInside(control, item)).some(frame => !frame.contains(frame.mapFromItem(root, centre)));
        if (clipped) {
            return false;
        }
        mouseMove(control);
        if (!control.hovered) {
            return false; // under a notice, a result or the end of a lesson
        }
        if (control instanceof AppButton && !control.labelled) {
            // Its timer is not waited for, since there are hundreds. The other test does that.
            all(item => item instanceof Tip, control)[0].show();
            verify(!tip().contains(tip().mapFromItem(root, centre)), `${scene}: the tip covers ${control.text}`);
        }
        mousePress(control);
        verify(control.pressed, `${scene}: ${control.Accessible.name} cannot be clicked`);
        mouseMove(root, 0, 0);
        mouseRelease(root, 0, 0);
        return true;
    }

    function test_everyControlOfEveryViewTakesAClickWhileItsTipShows() {
        const pressed = [];
        const check = scene => {
            settle();
            for (const control of all(item => item instanceof Pressable && item.enabled && !isCovered(item))) {
                if (checkControl(scene, control)) {
                    pressed.push(`${scene}: ${control.text}`);
                }
            }
        };
        tourEmpty(check);
        tour(check);
        const expected = ["Leaderboard: Back", "Settings: Back", "Games: Back", "lessons: Back", "first view: Menu", "board: Menu", "notice: Dismiss"];
        expected.forEach(control => verify(pressed.includes(control), control));
        verify(pressed.length > 400, pressed.length);
    }

    function test_aTipStaysInTheWindowWhenItsWordsChange() {
        const menu = find("Menu");
        mouseMove(menu);
        tryVerify(tip, patience);
        menu.text = "A much longer name than before";
        verify(tip().width > 150 && tip().x + tip().width <= width);
    }

    function test_aTipComesByItselfAndTheClickStillWorks_data() {
        return ["Leaderboard", "Settings", "Saved games", "Progress"].map(tag => ({ tag }));
    }

    function test_aTipComesByItselfAndTheClickStillWorks(data) {
        click(data.tag);
        const back = find("Back");
        mouseMove(back);
        tryVerify(tip, patience);
        clickOn(back);
        verify(shell.view instanceof HomeView);
        tryVerify(() => !tip(), patience);
    }
}
