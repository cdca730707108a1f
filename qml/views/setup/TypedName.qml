import QtQuick
import Sowstone

// Moves the keyboard to the `GameCard` whose name is being typed. A second name can follow the first
// without a pause, but a stray letter or two of an unknown name lead nowhere.
QtObject {
    required property Item gallery
    property string typed
    property Item reached

    // Without case, accents, spaces and signs, which nobody should have to match.
    function folded(text: string): string {
        // A literal pattern here crashes the linter of Qt 6.4.
        const ignored = new RegExp("[\\u0300-\\u036f\\s,'()-]", "g");
        return text.toLowerCase().normalize("NFD").replace(ignored, "").split("ı").join("i");
    }

    function cardsIn(item: Item): var {
        return item instanceof GameCard ? [item] : Array.from(item.children).reduce((cards, child) => cards.concat(cardsIn(child)), []);
    }

    // The start of a name comes before that of a later word. A game's code is its Latin name in any language.
    function cardFor(start: string): Item {
        const cards = cardsIn(gallery);
        const begins = text => folded(text).startsWith(start);
        return cards.find(card => folded(card.text) === start) ?? cards.find(card => begins(card.text))
            ?? cards.find(card => begins(card.entry.rules)) ?? cards.find(card => card.text.split(" ").some(begins)) ?? null;
    }

    // Returns whether the key was part of a name. A space within one must not press the card.
    function take(key: int, modifiers: int, text: string): bool {
        const before = reached !== null && reached.activeFocus ? typed : "";
        const erases = key === Qt.Key_Backspace;
        if (modifiers & (Qt.ControlModifier | Qt.MetaModifier) || key >= Qt.Key_Escape && !erases
                || before === "" && (erases || folded(text) === "")) {
            return false;
        }
        typed = erases ? before.slice(0, -1) : before + folded(text);
        const leastOfLaterName = 3;
        for (let from = 0; from < typed.length && (from === 0 || typed.length - from >= leastOfLaterName); ++from) {
            const card = cardFor(typed.slice(from));
            if (card !== null) {
                typed = typed.slice(from);
                card.forceActiveFocus();
                break;
            }
        }
        reached = gallery.Window.activeFocusItem;
        return true;
    }
}
