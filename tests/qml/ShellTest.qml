import QtQuick
import QtTest
import Sowstone

// Gives each test a fresh Shell on its first view, and finds controls as a screen reader does: by name.
TestCase {
    id: root

    // Any but one: now and then Qt stops its own animation driver twice, to no effect.
    readonly property var faultyWarning: /^(?!QUnifiedTimer::stopAnimationDriver: driver is not running)/

    property Shell shell
    readonly property GameController game: shell ? shell.game : null
    readonly property Navigator navigator: shell ? shell.navigator : null
    // How long anything is waited for. Only a failing test uses it up.
    readonly property int patience: 60000
    // What has been announced in this test. A notice goes by itself, so a slow test could miss it on the screen.
    property var told: []

    width: 1280
    height: 720
    visible: true
    when: windowShown

    Component {
        id: shellComponent

        Shell {
            anchors.fill: parent
        }
    }

    Component {
        id: machineComponent

        RemotePlay {
            readonly property GameSetup setup: GameSetup {
                rules: "oware"
                south: "Kofi"
            }

            game: GameController {}
        }
    }

    Connections {
        target: App

        function onAnnounce(text) {
            root.told.push(text);
        }
    }

    function init() {
        told = [];
        failOnWarning(faultyWarning);
        // In newer Qt a file dialog is a window, and no window manager hands the keyboard back after it.
        root.Window.window.requestActivate();
        tryCompare(root.Window.window, "active", true, patience);
        App.chooseLanguage("en");
        App.settings.animationSpeed = Settings.Off;
        App.settings.buildsTables = false;
        App.settings.learnsGames = App.settings.showsEngineLines = false;
        App.settings.defaultRules = "kalah";
        App.settings.ownGames = [];
        App.settings.theme = Settings.DarkWood;
        App.settings.textPercent = 100;
        App.settings.reducedMotion = App.settings.namesPits = App.settings.turnsBoard = false;
        App.settings.previewsMoves = App.settings.showsCounts = App.settings.muted = true;
        Fixture.seat("Player 1", "cpu:3", "");
        TournamentPlan.clear();
        mouseMove(root, 0, 0);
        relaunch();
        resize(1280, 720);
        clickOn(root, 0, 0); // the last test may have ended in a field
    }

    function cleanup() {
        closeShell();
    }

    function closeShell() {
        if (shell) {
            shell.destroy();
            tryCompare(root, "shell", null, patience);
        }
    }

    function relaunch() {
        closeShell();
        shell = shellComponent.createObject(root);
        game.setSeed(1);
        navigator.goHome();
        shell.warmUp();
        settle();
    }

    function resize(width, height) {
        root.Window.window.width = root.width = width;
        root.Window.window.height = root.height = height;
        settle();
    }

    // Lets deletions and layouts run, so that a click finds a control where it will stay.
    function settle() {
        Fixture.awaitLibrary(App.library);
        wait(0);
        grabImage(shell);
    }

    // The event loop runs until the library has written a move, as it does for a player. `tryVerify` would look only every 50 ms.
    function awaitSave() {
        for (const deadline = Date.now() + patience; game?.saving && Date.now() < deadline;) {
            wait(1);
        }
    }

    function press(key, modifiers = Qt.NoModifier) {
        keyClick(key, modifiers);
        awaitSave();
    }

    function clickOn(item, x, y, button) {
        mouseClick(item, x, y, button);
        awaitSave();
    }

    function play(number) {
        game.playNumber(number);
        awaitSave();
    }

    function resign() {
        game.resign();
        awaitSave();
    }

    // The visible items that pass `test`, those of menus and dialogs too.
    function all(test, item = root.Window.contentItem) {
        return Array.from(Fixture.visibleItems(item, "QQuickItem")).filter(each => test(each));
    }

    function allTexts() {
        return Array.from(Fixture.visibleItems(root.Window.contentItem, "QQuickText")).filter(item => item.text !== "");
    }

    function isShown(name) {
        return all(item => item.Accessible.name === name).length > 0;
    }

    function tryShown(...names) {
        names.forEach(name => tryVerify(() => isShown(name), patience, `"${name}" is not shown`));
    }

    function tryTold(words) {
        tryVerify(() => told.some(text => text.includes(words)), patience, `"${words}" was not said`);
    }

    // `tryCompare` for what a function returns, lists too.
    function tryEqual(read, expected) {
        const deadline = Date.now() + patience;
        while (JSON.stringify(read()) !== JSON.stringify(expected) && Date.now() < deadline) {
            wait(20);
        }
        compare(read(), expected);
    }

    // For a `probe` that runs the event loop: `tryVerify` asks again after a yes, and things may have moved on by then.
    function eventually(probe, message) {
        let found = probe();
        for (const deadline = Date.now() + patience; !found && Date.now() < deadline; found = probe()) {
            wait(20);
        }
        verify(found, message);
        return found;
    }

    // The first visible item that passes `test`, once there is one and it has been laid out.
    function one(test) {
        return eventually(() => {
            settle();
            return all(test)[0];
        }, `Nothing passes ${test}`);
    }

    // The topmost control with this accessible name, or failing that this objectName.
    function find(name, within = root.Window.contentItem) {
        let found = [];
        tryVerify(() => {
            found = all(item => item.Accessible.name === name && !(item instanceof Text), within);
            found = found.length > 0 ? found : all(item => item.objectName === name, within);
            return found.length > 0;
        }, patience, `Nothing is called "${name}"`);
        // The overlay of menus and dialogs has a higher z than the views, whatever its order among them.
        return found.find(item => !isInside(item, shell)) ?? found[found.length - 1];
    }

    function isInside(item, ancestor) {
        return item !== null && (item === ancestor || isInside(item.parent, ancestor));
    }

    // The control, once it has been laid out and scrolled into sight.
    function reach(name, within) {
        // It may come only with an answer from the library, and is laid out after that.
        find(name, within);
        settle();
        const item = find(name, within);
        for (let above = item.parent; above; above = above.parent) {
            if (above instanceof ScrollColumn) {
                above.reveal(item);
            }
        }
        return item;
    }

    function click(name, within) {
        clickOn(reach(name, within));
    }

    // Clicks the plus or the minus of a `Stepper`.
    function step(name, by) {
        const stepper = reach(name);
        clickOn(by > 0 ? stepper.up.indicator : stepper.down.indicator);
    }

    // Through the menu of a `PersonButton`, which adds them if they are new.
    function pickPerson(button, name) {
        clickOn(button);
        if (Array.from(Profiles.names).includes(name)) {
            const item = one(item => item instanceof AppMenuItem && item.text === name);
            item.forceActiveFocus();
            press(Qt.Key_Return);
            return;
        }
        click("Add a person…");
        tryVerify(() => find("Name").activeFocus, patience);
        find("Name").text = name;
        press(Qt.Key_Return);
    }

    function first(type) {
        return all(item => item instanceof type)[0];
    }

    function type(text) {
        for (const character of text) {
            press(character);
        }
    }

    function start(rules, south, north, southFirst = true) {
        compare(game.start(rules, south, north, southFirst), "");
        settle();
    }

    function startFrom(rules, position, south, north) {
        compare(game.start(rules, south, north, true, position), "");
        settle();
    }

    function resume(id) {
        let opened = false;
        const note = () => opened = true;
        game.opened.connect(note);
        game.resume(id);
        tryVerify(() => opened, patience, `Game ${id} does not open`);
        game.opened.disconnect(note);
        settle();
    }

    function verifyNotStored(id) {
        tryVerify(() => App.saver.idle, patience);
        let missing = false;
        const note = () => missing = true;
        game.gameNotFound.connect(note);
        game.resume(id);
        tryVerify(() => missing, patience, `Game ${id} is still there`);
        game.gameNotFound.disconnect(note);
        findChild(shell, "notices").dismiss();
    }

    // The other end of a network game, which keeps nothing.
    function otherMachine() {
        const other = createTemporaryObject(machineComponent, root);
        other.game.board.pace = 0;
        return other;
    }

    function chooseGame(name) {
        click("Choose a game");
        find("gameSearch").text = name;
        click(name);
    }

    // In the workshop, which `change` finds open.
    function changeRules(change) {
        click("Change the rules");
        change();
        click("Use these rules");
    }

    // The large sentence beneath a board.
    function said() {
        return find("prompt").text;
    }

    // On the result, South's first.
    function shownScore() {
        return find("southScore").text + " – " + find("northScore").text;
    }

    // The last move, with its pit.
    function narration() {
        return first(GameBoard).commentary.narration;
    }

    function boardPlace() {
        settle();
        const box = name => find(name).mapToItem(null, 0, 0, find(name).width, find(name).height);
        return JSON.stringify([box("marks0"), box("marks64")]);
    }

    function named(name) {
        return all(item => item.objectName === name);
    }

    function overlap(one, other) {
        const [a, b] = [one, other].map(item => item.mapToItem(null, 0, 0, item.width, item.height));
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }

    function playablePits() {
        return all(item => item instanceof PitButton && item.playable);
    }

    function awaitCoach() {
        tryCompare(first(GameVoice).guide, "thinking", false, patience);
    }

    function waitForPerson() {
        tryVerify(() => game.personToMove || game.over, patience);
    }
}
