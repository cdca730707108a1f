import QtQuick
import QtQuick.Templates as T
import QtTest
import Sowstone

TourTest {
    id: root

    readonly property Item focused: Window.activeFocusItem

    name: "TabOrder"

    function isControl(item) {
        return item instanceof T.AbstractButton || item instanceof T.SpinBox || item instanceof TextInput || item instanceof TextEdit;
    }

    // Tab must reach it, unless it is one of many that arrows or another key move among.
    function needsTab(item) {
        const popup = all(one => one.parent instanceof T.Overlay && isInside(focused, one))[0] ?? shell;
        return isControl(item) && item.enabled && isInside(item, popup) && item.focusPolicy !== Qt.NoFocus
            && !(item instanceof ListRow);
    }

    function test_everyControlHasANameAndTabReachesItWithTheFocusInSight() {
        const faults = [];
        tour(scene => {
            settle();
            all(isControl).filter(item => item.Accessible.name === "").forEach(item => faults.push(`${scene}: ${item} has no name`));
            const inMenu = scene === "menu";
            let unreached = all(needsTab); // not a Set: Qt 6.4's Set.delete reads past its end
            for (let presses = 0; presses < 3 || unreached.length > 0 && presses < 100; ++presses) {
                press(inMenu ? Qt.Key_Down : Qt.Key_Tab);
                unreached = unreached.filter(item => item !== focused);
                const corner = focused.mapToItem(null, 0, 0);
                const rings = all(item => item instanceof FocusRing);
                if (rings.length !== 1 || corner.y < -1 || corner.y >= height) {
                    faults.push(`${scene}: ${rings.length} rings, with the focus on "${focused.Accessible.name}" at ${corner.y}`);
                }
            }
            unreached.forEach(item => faults.push(`${scene}: Tab never reaches "${item.Accessible.name}"`));
        });
        faults.forEach(fault => console.info(fault));
        compare(faults.length, 0);
    }
}
