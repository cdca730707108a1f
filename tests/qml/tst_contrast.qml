import QtQuick
import QtQuick.Templates as T
import QtTest
import Sowstone
import "contrast.js" as Contrast

TourTest {
    readonly property var themes: [Settings.DarkWood, Settings.Light, Settings.HighContrast]
    readonly property var surfaces: ["panel", "raised", "hovered", "sunken"]

    name: "Contrast"

    function hollows() {
        return Array.from(Fixture.hollowColours(Theme.look === Settings.Light, Theme.woodOutline));
    }

    // A grey that is as hard on text as any pixel of a setting may be: the test `table` holds them to it.
    function table() {
        return Qt.color(Theme.look === Settings.Light ? "#cecece" : Theme.look === Settings.DarkWood ? "#464646" : "#000000");
    }

    // The colours that may lie behind an item, as its ancestors paint them.
    function behind(item) {
        for (let above = item.parent; above; above = above.parent) {
            const face = above instanceof Rectangle ? above : above.background;
            if (above === shell) {
                break;
            } else if (face instanceof Rectangle && face.color.a > 0.9) {
                return [face.color];
            } else if (above instanceof CellMarks && above.store) {
                return hollows();
            } else if (above.parent instanceof T.Overlay) {
                return [Theme.panel];
            }
        }
        return [table()];
    }

    function test_theFormulaGivesWcagsOwnFigures() {
        fuzzyCompare(Contrast.ratio(Qt.color("black"), Qt.color("white")), 21, 0.001);
        fuzzyCompare(Contrast.ratio(Qt.color("#767676"), Qt.color("white")), 4.54, 0.005);
    }

    function test_theThemesColoursMeetAA_data() {
        return [{ tag: "dark wood", theme: Settings.DarkWood, least: 4.5 }, { tag: "light", theme: Settings.Light, least: 4.5 },
                { tag: "high contrast, which meets AAA", theme: Settings.HighContrast, least: 7 }];
    }

    function test_theThemesColoursMeetAA(data) {
        App.settings.theme = data.theme;
        const faults = [];
        const check = (inks, grounds, least) => inks.forEach(ink => grounds.forEach(ground => {
            const ratio = Contrast.ratio(Theme[ink], Theme[ground] ?? ground);
            if (!(ratio >= least)) {
                faults.push(`${ink} on ${ground}: ${ratio.toFixed(2)}`);
            }
        }));
        const accents = new Set();
        for (const rules of ["kalah", "oware", "congkak", "toguz", "mangala", "bao", "pallanguzhi", "oanquan", "hus", "krur"]) {
            Theme.rules = rules;
            accents.add(String(Theme.setting.accent));
            check(["text", "mutedText", "accent", "gain", "landing", "warning", "good"], surfaces.concat([table()]), data.least);
            check(["textOnAccent"], ["accent", "accentHovered", "warning", "good"], data.least);
        }
        compare(accents.size, 10);
        check(["badgeText"], ["badge"].concat(hollows()), data.least);
        check(["textOnMark"], ["gainMark", "landingMark", "dangerMark", "hintMark"], data.least);
        // What is not text needs 3.
        check(["glow", "gainMark", "landingMark", "dangerMark", "hintMark"], hollows(), 3);
        compare(faults.join("; "), "");
    }

    function test_everyTextInEveryViewMeetsAAOnWhatIsBehindIt() {
        const faults = new Set();
        tour(scene => themes.forEach(theme => {
            App.settings.theme = theme;
            for (const text of all(item => item instanceof Text && item.text !== "")) {
                if (behind(text).some(ground => Contrast.ratio(text.color, ground) < 4.5)) {
                    faults.add(`${scene}, theme ${theme}: "${text.text}"`);
                }
            }
        }));
        compare(Array.from(faults).join("\n"), "");
    }
}
