pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The games: a dozen great ones, the atlas, the player's own, or those of a typed name.
// Its owner sets `rules` and answers `picked`, and hands on keys so that a name can be typed from anywhere.
ColumnLayout {
    id: root

    required property string rules
    // About as wide as it will be, which must be known before it is laid out.
    readonly property real room: Math.min(Theme.windowWidth - 3 * Theme.margin, Theme.px(1240))
    readonly property int columns: Math.max(1, Math.min(4, Math.floor(room / Theme.px(220))))
    // Until the player has looked elsewhere, the keyboard is on the chosen game.
    property bool untouched: true
    readonly property bool searching: search.text.trim() !== ""
    readonly property Gallery gallery: Gallery {
        rules: root.rules
        typed: search.text
        known: Array.from(App.settings.ownGames).concat(Array.from(App.playedRules))
        removed: App.settings.removedGames
    }

    signal picked(rules: string)
    signal profileRequested(rules: string)

    function askForFile(): void {
        prompt.askToOpen([qsTr("Rules files (*.sowgame *.toml)"), qsTr("All files (*)")]);
    }

    // Returns whether the key was part of a name.
    function typeOn(key: int, modifiers: int, text: string): bool {
        const isText = /\S/.test(text) && key < Qt.Key_Escape && (modifiers & (Qt.ControlModifier | Qt.MetaModifier)) === 0;
        if (isText) {
            search.forceActiveFocus();
            search.insert(search.length, text);
        }
        return isText;
    }

    spacing: Theme.gap
    Component.onCompleted: {
        gallery.showChosen();
        gallery.shelfChanged.connect(() => root.untouched = false);
    }

    SeparateGrid {
        columns: Theme.narrow ? 1 : 2

        Segmented {
            objectName: "shelves"
            label: qsTr("Choose a game")
            choices: [qsTr("Great games"), qsTr("Atlas"), qsTr("Your own games")]
            current: root.searching ? -1 : root.gallery.shelf
            Layout.fillWidth: true
            Layout.preferredWidth: 3
            onPicked: index => {
                search.clear();
                root.gallery.shelf = index;
            }
        }
        AppTextField {
            id: search

            objectName: "gameSearch"
            placeholderText: qsTr("Find a game by any of its names")
            maximumLength: 60
            Layout.fillWidth: true
            Layout.preferredWidth: 2
            Accessible.name: placeholderText
            onAccepted: if (root.searching && root.gallery.first !== "") root.picked(root.gallery.first)
            Keys.onEscapePressed: event => {
                event.accepted = length > 0;
                clear();
            }
        }
    }
    Repeater {
        model: !root.searching && root.gallery.shelf === Gallery.Atlas ? 1 : 0

        AtlasMap {
            gallery: root.gallery
            room: root.room
        }
    }
    EmptyState {
        visible: root.gallery.games.count === 0
        scene: root.searching ? "search" : "games"
        message: root.searching ? qsTr("No game has such a name. You can make it with “Make my own rules”.")
                                : qsTr("Games that you make, or open from a file, are kept here.")
        action: ""
        Layout.fillWidth: true
    }
    GridLayout {
        columns: root.columns
        columnSpacing: Theme.space(10)
        rowSpacing: Theme.space(10)

        Repeater {
            model: root.gallery.games

            GameCard {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.maximumWidth: root.room / root.columns
                wantsFocus: entry.chosen && root.untouched
                onPicked: rules => root.picked(rules)
                onProfileRequested: root.profileRequested(entry.rules)
            }
        }
    }

    AppButton {
        objectName: "openRulesFile"
        visible: !root.searching && root.gallery.shelf === Gallery.Own
        text: qsTr("Open a rules file…")
        onClicked: root.askForFile()

        FilePrompt {
            id: prompt

            title: qsTr("Open a rules file…")
            onChosen: file => {
                const rules = App.ownGames.open(file);
                refusal.message = App.ownGames.refusal();
                rules === "" ? refusal.open() : root.picked(rules);
            }
        }
    }
    AppDialog {
        id: refusal

        title: qsTr("These rules cannot be played")
        acceptText: qsTr("Open a rules file…")
        onAccepted: root.askForFile()
    }
    Announcement {
        text: root.searching ? qsTr("%n game(s)", "", root.gallery.games.count) : ""
    }
}
