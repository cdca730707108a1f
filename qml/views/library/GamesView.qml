pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The games of the library: to search, resume or study, and to export or delete.
View {
    id: root

    // Properties of `criteria` to begin with.
    property var firstSearch: ({})
    readonly property GameCriteria criteria: GameCriteria {}
    property bool showsFilters: false
    property bool selecting: false
    readonly property bool searching: criteria.words !== "" || criteria.filters > 0 || criteria.collection !== ""
    readonly property bool bare: games.loaded && games.count === 0 && !searching

    function toggleSelecting(): void {
        selecting = !selecting;
        selection.clear();
        list.forceActiveFocus(); // a text field would take Ctrl+A and Ctrl+Z for itself
    }

    title: criteria.collection || Commands.savedGames.text
    Component.onCompleted: {
        Object.assign(criteria, firstSearch);
        filters.reset();
        showsFilters = criteria.filters > 0;
        list.focus = true;
        games.listRules();
    }

    actions: [
        Segmented {
            label: qsTr("Which games")
            choices: [qsTr("All"), qsTr("Unfinished")]
            current: root.criteria.unfinishedOnly ? 1 : 0
            onPicked: index => root.criteria.unfinishedOnly = index === 1
        },
        AppButton {
            visible: !root.bare
            //: The opening explorer: which moves the library's games made in a position
            text: qsTr("Explorer")
            iconName: "tree"
            collapsed: root.crowded
            onClicked: {
                const rules = root.criteria.rules || games.commonestRules() || Profiles.rules;
                root.navigator.openStudy(root.navigator.game.snapshotOf(rules, ""), Study.Explorer, -1);
            }
        },
        AppButton {
            text: qsTr("Open a file…")
            iconName: "folder"
            collapsed: root.crowded
            onClicked: Commands.openFile.triggered()
        }
    ]

    GameList {
        id: games

        library: App.library
        criteria: root.criteria
        onFound: App.indexer.need()
        onFailed: sentence => App.notice(sentence)
        onRemovalJudged: (id, resigner) => {
            removal.gameId = id;
            removal.resigner = resigner;
            removal.open();
        }
    }
    GameSelection {
        id: selection

        list: games
        onExported: file => App.reportSaving(file, "")
        onFailed: sentence => App.notice(sentence)
    }
    CollectionList {
        id: collections

        library: App.library
        onNamesChanged: if (!Array.from(names).includes(root.criteria.collection)) root.criteria.collection = ""
        onRenamed: name => root.criteria.collection = name
        onAdded: name => App.notice(collections.whereTheyAre(name))
        onFailed: sentence => {
            if (!editor.renaming.visible && !selectionBar.naming) {
                App.notice(sentence);
            }
        }
    }
    Connections {
        target: root.criteria

        function onChanged(): void {
            list.positionViewAtBeginning();
            if (!typing.running) {
                search.text = root.criteria.words;
            }
        }
    }
    Timer {
        id: typing

        interval: 250
        onTriggered: root.criteria.words = search.text
    }
    Handler { command: Commands.search; enabled: !root.bare; onTriggered: search.forceActiveFocus() }
    Handler { command: Commands.undo; onTriggered: selection.undo() }

    Handler {
        command: Commands.selectAll
        enabled: !root.bare
        onTriggered: {
            root.selecting = true;
            selection.selectAll();
        }
    }

    Announcement {
        text: games.loaded && (root.searching || selection.deleted > 0) ? tally.text : ""
    }

    BodyColumn {
        maximumWidth: Theme.px(860)

        ActionRow {
            id: tools

            visible: !root.bare
            room: Math.min(root.width, Theme.px(860))
            Layout.fillHeight: false

            AppTextField {
                id: search

                text: root.criteria.words
                placeholderText: qsTr("Search")
                implicitWidth: Theme.px(300)
                Layout.fillWidth: true
                Accessible.name: placeholderText
                onTextEdited: typing.restart()
                onAccepted: root.criteria.words = text
                Keys.onDownPressed: list.forceActiveFocus()
            }
            CollectionButton {
                visible: collections.names.length > 0
                collections: collections
                current: root.criteria.collection
                collapsed: tools.crowded
                onPicked: name => root.criteria.collection = name
            }
            AppButton {
                text: qsTr("Filters")
                iconName: "filter"
                flat: true
                checkable: true
                chosen: root.showsFilters
                collapsed: tools.crowded
                onClicked: root.showsFilters = !root.showsFilters
            }
            AppButton {
                //: Lets games of a list be ticked
                text: qsTr("Select")
                iconName: "check"
                flat: true
                checkable: true
                chosen: root.selecting
                collapsed: tools.crowded
                onClicked: root.toggleSelecting()
            }
        }
        GameFilters {
            id: filters
            visible: root.showsFilters && !root.bare
            criteria: root.criteria
            games: games
        }
        IndexProgress {}
        SelectionBar {
            id: selectionBar

            visible: root.selecting && !root.bare
            room: tools.room
            selection: selection
            collections: collections
            collection: root.criteria.collection
        }
        RowLayout {
            visible: games.loaded && (root.searching || selection.deleted > 0)
            Layout.fillHeight: false

            Paragraph {
                id: tally

                text: games.problem !== "" ? games.problem
                    : selection.deleted > 0 ? qsTr("Games deleted: %L1").arg(selection.deleted) : qsTr("Games found: %L1").arg(games.count)
                color: games.problem !== "" ? Theme.warning : Theme.mutedText
            }
            AppButton {
                visible: selection.deleted > 0
                text: qsTr("Undo")
                iconName: "undo"
                onClicked: selection.undo()
            }
            CollectionEditor {
                id: editor

                visible: name !== ""
                collections: collections
                name: root.criteria.collection
                collapsed: Theme.narrow
                onVisibleChanged: if (!visible && focus) list.forceActiveFocus()
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Theme.px(150)

            RowList {
                id: list

                anchors.fill: parent
                visible: !root.bare
                label: root.title
                model: games.rows

                delegate: GameRow {
                    offersRemoval: !root.selecting
                    checkable: root.selecting
                    chosen: selection.count > 0 && selection.contains(key)
                    onClicked: {
                        if (root.selecting) {
                            selection.toggle(key);
                        } else {
                            forceActiveFocus(); // for the way back
                            root.navigator.openSaved(key);
                        }
                    }
                    onRemoveRequested: {
                        removal.summary = text + "\n" + details;
                        games.judgeRemoval(key);
                    }
                }
            }
            EmptyState {
                anchors.fill: parent
                visible: games.loaded && games.count === 0 && !root.bare && root.searching && games.problem === ""
                scene: "search"
                message: qsTr("No game fits. Try fewer words, or fewer filters.")
                action: ""
            }
            Loading {
                waiting: !games.loaded
            }
            EmptyState {
                anchors.fill: parent
                visible: root.bare
                scene: "games"
                title: root.criteria.unfinishedOnly ? qsTr("Nothing left unfinished") : qsTr("No games yet")
                message: qsTr("Every move is saved as you play, so you can leave a game and come back to it, or replay it later.")
                onTriggered: root.navigator.leaveForHome()
            }
        }
    }

    AppDialog {
        id: removal

        property real gameId
        property string summary
        property string resigner

        title: resigner === "" ? qsTr("Delete this game") : qsTr("Give this game up?")
        message: resigner === "" ? summary
            : summary + "\n\n" + qsTr("This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.").arg(resigner)
        acceptText: resigner === "" ? qsTr("Delete") : qsTr("Resign")
        dangerous: true
        onAccepted: {
            if (resigner === "") {
                selection.toggle(gameId);
                selection.remove();
            } else {
                games.discard(gameId);
            }
        }
    }
}
