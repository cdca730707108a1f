pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The players of a new tournament: typed, pasted, opened or taken from last time, and put in order.
ColumnLayout {
    id: root

    required property string rules
    readonly property EntrantRoster roster: TournamentPlan.roster
    property string problem

    // Returns whether the field is empty now, and nothing is left to ask.
    function addTyped(): bool {
        take(roster.add(entrant.text));
        if (problem === "") {
            TournamentPlan.typed = "";
        }
        return problem === "" && roster.question === "";
    }

    function take(refusal: string): void {
        problem = refusal;
        askOn();
    }

    // A guess at the encoding is shown first, since it decides who is a namesake.
    function open(file: url): void {
        problem = roster.open(file);
        problem === "" && roster.encoding !== "" ? listColumns.open() : askOn();
    }

    function askOn(): void {
        roster.question === "" ? doubt.close() : doubt.edit(roster.questioned);
    }

    function askForFile(): void {
        prompt.askToOpen(["CSV (*.csv *.CSV *.tsv *.txt)", qsTr("All files (*)")]);
    }

    function move(seed: int, to: int): void {
        roster.move(seed, to);
        players.currentIndex = Math.max(0, Math.min(to, players.count - 1));
    }

    spacing: Theme.smallGap
    Component.onCompleted: roster.recall(App.library)

    Connections {
        target: TournamentPlan

        function onChanged(): void {
            root.problem = "";
        }
    }
    TournamentList {
        id: former

        library: App.library
    }

    SectionTitle {
        text: Words.fill(qsTr("%1: %2"), [qsTr("Players, the strongest first"), root.roster.rows.count])
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    SeparateGrid {
        NameField {
            id: entrant

            objectName: "entrant"
            text: TournamentPlan.typed
            placeholderText: qsTr("Type a name, or paste a list")
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Accessible.name: placeholderText
            onTextEdited: {
                TournamentPlan.typed = text;
                // Rows that were pasted cannot be read in one line.
                if (/[\r\n\t]/.test(text)) {
                    root.addTyped();
                }
            }
            onAccepted: root.addTyped()
            onPicked: known => root.take(root.roster.add(known))
        }
        AppButton {
            text: qsTr("Add")
            iconName: "plus"
            collapsed: Theme.narrow
            onClicked: root.addTyped()
        }
        MenuButton {
            text: qsTr("More ways to add players")
            iconName: "folder"
            iconOnly: true

            AppMenuItem {
                text: qsTr("Open a list…")
                onTriggered: root.askForFile()
            }
            AppMenuItem {
                text: qsTr("Paste a list")
                onTriggered: root.take(root.roster.paste())
            }
            AppMenuItem {
                text: again.text
                offered: former.rows.count > 0
                onTriggered: TournamentPlan.addFormer(App.library)
            }
            Repeater {
                model: 8

                AppMenuItem {
                    required property int index

                    text: Words.fill(qsTr("%1: %2"), [qsTr("Computer"), qsTr("Level %1").arg(index + 1)])
                    opensGroup: index === 0
                    onTriggered: root.take(root.roster.add("cpu:" + (index + 1)))
                }
            }
        }
        MenuButton {
            //: Of the players of a tournament
            text: qsTr("Order")
            iconName: "swap"
            iconOnly: true
            enabled: root.roster.rows.count > 1

            AppMenuItem {
                text: qsTr("Order by rating")
                onTriggered: root.roster.sortByRating(App.library, root.rules)
            }
            AppMenuItem {
                //: Puts the players in a random order
                text: qsTr("Draw lots")
                onTriggered: root.roster.shuffle()
            }
            AppMenuItem {
                //: Empties the form of a new tournament
                text: qsTr("Start afresh")
                opensGroup: true
                onTriggered: clearing.open()
            }
        }
    }
    Problem {
        text: root.problem
    }
    ButtonRow {
        visible: root.roster.rows.count === 0 && root.roster.columns.length < 2
        room: root.width

        AppButton {
            text: qsTr("Open a list…")
            iconName: "folder"
            Layout.fillWidth: true
            onClicked: root.askForFile()
        }
        AppButton {
            id: again

            visible: former.rows.count > 0
            text: qsTr("Last time's players")
            iconName: "history"
            Layout.fillWidth: true
            onClicked: TournamentPlan.addFormer(App.library)
        }
    }
    AppButton {
        visible: root.roster.columns.length > 1 || root.roster.encoding !== ""
        text: listColumns.title + "…"
        iconName: "list"
        flat: true
        Layout.fillWidth: true
        Layout.maximumWidth: fullWidth
        onClicked: listColumns.open()
    }
    SteadyList {
        id: players

        label: qsTr("Players, the strongest first")
        model: root.roster.rows
        Layout.minimumHeight: Math.min(count, 5) * Theme.px(48)

        delegate: EntrantRow {
            onClicked: {
                editor.index = index;
                editor.seed = index + 1;
                editor.edit(entry);
            }
            onMoved: by => root.move(index, index + by)
            onRemoved: root.roster.remove(index)
        }
    }

    Item {
        visible: false

        FilePrompt {
            id: prompt

            title: qsTr("New tournament")
            onChosen: file => root.open(file)
        }
        ListColumns {
            id: listColumns

            roster: root.roster
            onClosed: root.askOn()
        }
        EntrantDialog {
            id: doubt

            title: qsTr("Player")
            message: root.roster.question
            acceptText: qsTr("Add")
            rejectText: qsTr("Leave out")
            closePolicy: AppDialog.CloseOnEscape
            onApplied: {
                problem = root.roster.answer(name, rating, group);
                if (problem === "") {
                    root.askOn();
                }
            }
            onRejected: {
                root.roster.leaveOut();
                next.start();
            }

            AppButton {
                visible: root.roster.questions > 1
                text: qsTr("Leave out all %1").arg(root.roster.questions)
                flat: true
                Layout.fillWidth: true
                Layout.maximumWidth: fullWidth
                onClicked: {
                    root.roster.leaveOut(root.roster.questions);
                    doubt.close();
                }
            }
        }
        // A dialog cannot open again while it closes.
        Timer {
            id: next

            interval: 0
            onTriggered: root.askOn()
        }
        EntrantDialog {
            id: editor

            property int index
            property int seed

            title: qsTr("Player")
            onApplied: {
                settle(root.roster.correct(index, name, rating, group));
                if (problem === "") {
                    root.move(index, seed - 1);
                }
            }

            SettingRow {
                label: place.label

                Stepper {
                    id: place

                    //: A player's number in the list, by strength
                    label: qsTr("Seed")
                    current: editor.seed
                    to: root.roster.rows.count
                    onPicked: value => editor.seed = value
                }
            }
        }
        AppDialog {
            id: clearing

            title: qsTr("Remove all the players from this list?")
            acceptText: qsTr("Remove")
            dangerous: true
            onAccepted: root.roster.clear()
        }
    }
}
