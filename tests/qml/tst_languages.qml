import QtQuick
import QtQuick.Templates as T
import QtTest
import Sowstone
import "clipping.js" as Clipping

TourTest {
    id: root

    readonly property var textSizes: [{ tag: "100%", percent: 100 }, { tag: "200%", percent: 200 }, { tag: "tall", percent: 200, tall: true }]

    name: "Languages"

    function layerOf(item) {
        return item === null || item instanceof Stage || item instanceof Voice || item instanceof NoticeBar || item instanceof MoveQuestion || /^(tip|swap)$/.test(item.objectName)
            || item.parent instanceof T.Overlay ? item : layerOf(item.parent);
    }

    // A column may begin to scroll one frame after its items have outgrown it.
    function clippedText() {
        return clippedInNextFrame().length === 0 ? [] : clippedInNextFrame();
    }

    function clippedInNextFrame() {
        settle();
        const isFrame = item => item instanceof Rectangle || item instanceof T.Control || item instanceof Flickable || !item.parent;
        // A store has room for the start of a long name, which its owner's plate gives whole.
        const texts = allTexts().filter(text => !(text.parent.objectName === "ownerName" && text.text.length > 12));
        return Clipping.faults(texts, isFrame, layerOf);
    }

    // Each scene is opened once, and the language changes under it.
    function checkFit(walk, size) {
        resize(size.tall ? 480 : 800, size.tall ? 800 : 500);
        App.settings.textPercent = size.percent;
        const faults = [];
        walk((scene, again) => {
            for (const language of size.tall ? ["ta", "de", "en"] : languages.slice().reverse()) {
                App.chooseLanguage(language);
                again?.();
                const found = clippedText().concat(language === "zh_CN" ? englishText() : []);
                found.forEach(fault => faults.push(`${scene}, ${language}: ${fault}`));
            }
        });
        faults.forEach(fault => console.info(fault));
        compare(faults.length, 0);
    }

    // Among Chinese, a run of small Latin letters that is no name, file or notation was left untranslated.
    function englishText() {
        const kept = /[\/\\]\S+|Player 1|Sowstone|\{rules\}|SQLite|uchardet|libsodium|MiniUPnPc|spdlog|fmt|toml|tl::expected|[Ww]indows-\d+(\.ogn)?|Ctrl|Alt|Shift|Enter|Home|Sungka|Layli Goobalay|Krur|Ba-awa|Djenon Ab(e|oure)|Erherhe|Nsa Isong|Obridjie|Wari|Num-num|Laurence Russ, Mancala Games|MancalaGames|sowstone-cli rules|[Tt]uzdyk|chess|kalah|ayo|oware|avalanche|congkak|mangala|toguz|bao|kujifunza|omweso|namnam|ouril|songo|oanquan|pallanguzhi|bestemshe/g;
        const isLanguageName = item => item.parent instanceof ChoiceCard && "code" in item.parent;
        return allTexts().filter(item => !isLanguageName(item) && /[a-z]{3}/.test(item.text.replace(kept, "")))
            .map(item => `"${item.text}" is in English`);
    }

    function test_1_everyLanguageIsOfferedUnderItsOwnName() {
        click("Settings");
        click("language");
        const cards = all(item => item instanceof ChoiceCard, first(LanguageGrid)).filter(card => card.code !== "");
        compare(cards.map(card => card.code), languages);
        const titles = cards.map(card => {
            card.clicked();
            return first(Section).title + shell.view.title;
        });
        compare(new Set(titles).size, languages.length);
        verify(isShown("Русский") && isShown("العربية") && isShown("Yorùbá") && isShown("English"));
    }

    function test_2_noTextIsClippedForANewPlayer_data() {
        return textSizes;
    }

    function test_2_noTextIsClippedForANewPlayer(data) {
        checkFit(tourEmpty, data);
    }

    function test_noTextIsClippedInAnyView_data() {
        return textSizes;
    }

    function test_noTextIsClippedInAnyView(data) {
        checkFit(tour, data);
    }

    function test_theCheckSeesEachKindOfClipping() {
        compare(clippedText(), []);
        const add = source => createTemporaryQmlObject("import QtQuick; " + source, shell);
        add('Text { width: 20; text: "elided"; elide: Text.ElideRight }');
        add('Rectangle { y: 40; width: 20; height: 30; Text { text: "too wide" } }');
        add('Text { y: parent.height - 5; text: "too low" }');
        add('Item { y: 670; Text { text: "under" } Text { text: "over" } }');
        const faults = clippedText().join("\n");
        ['"elided" is cut', '"too wide" sticks', '"too low" sticks', '"over" runs'].forEach(fault => verify(faults.includes(fault), faults));
    }

    function test_theFileDialogsButtonsFollowTheLanguage() {
        for (const language of ["ar", "en"]) {
            App.chooseLanguage(language);
            Commands.openFile.triggered();
            const dialog = findChild(shell, "fileDialog");
            tryVerify(() => dialog.visible, patience);
            compare(allTexts().some(item => /[\u0600-\u06ff]/.test(item.text)), language === "ar");
            dialog.reject();
            tryVerify(() => !findChild(shell, "fileDialog"), patience);
        }
    }

    function test_arabicMirrorsTheControlsAndNeverTheBoard() {
        start("kalah", "Ada", "Bo");
        play(1);
        const across = item => Math.round(item.mapToItem(null, item.width / 2, 0).x);
        const pits = () => all(item => item instanceof PitButton).map(across);
        const before = pits();
        verify(across(button("undo")) < across(button("more")));
        App.chooseLanguage("ar");
        settle();
        verify(across(button("undo")) > across(button("more")));
        compare(pits(), before);
        verify(across(find("southPlate")) > width / 2 && across(find("northPlate")) < width / 2);
        press(Qt.Key_Right);
        compare(root.Window.activeFocusItem.objectName, "pite");
    }
}
