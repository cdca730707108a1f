pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A tournament's name, system, game and players.
View {
    id: root

    readonly property string rules: TournamentPlan.rules || Profiles.rules

    function begin(): void {
        if (entrants.addTyped()) {
            TournamentPlan.begin(App.library, name.text.trim() || name.placeholderText, rules);
        }
    }

    title: qsTr("New tournament")

    actions: AppButton {
        //: Begins a tournament
        text: qsTr("Begin")
        iconName: "play"
        highlighted: true
        onClicked: root.begin()
    }

    Connections {
        target: TournamentPlan

        function onRefused(sentence: string): void {
            entrants.problem = sentence;
            page.reveal(entrants);
        }

        function onBegun(uid: string): void {
            if (root.visible) {
                root.close();
                root.navigator.openTournament(uid);
            }
        }
    }
    RulesChoice {
        id: choice

        rules: root.rules
    }
    AppDialog {
        id: tieBreaks

        title: qsTr("Tie-breaks")
        rejectText: ""

        TieBreakOrder {
            choices: TournamentPlan.choices
        }
    }

    BodyColumn {
        id: page

        maximumWidth: Theme.px(Theme.narrow ? 760 : 1200)

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.margin
            rowSpacing: Theme.gap

            Section {
                Layout.preferredWidth: 2
                Layout.alignment: Qt.AlignTop
                Layout.topMargin: Theme.smallGap

                LabelledField {
                    id: name

                    label: qsTr("Name")
                    placeholderText: choice.game.name
                    text: TournamentPlan.name
                    wantsFocus: true
                    onEdited: {
                        // This field has the keyboard at first, and so gets a list that is pasted at once.
                        const before = TournamentPlan.name;
                        TournamentPlan.name = text;
                        if (/\n./.test(text) && text.startsWith(before)) {
                            const list = text.slice(before.length);
                            TournamentPlan.name = before;
                            entrants.take(entrants.roster.add(list));
                        }
                    }
                }
                Segmented {
                    label: root.title
                    choices: TournamentPlan.systems
                    current: TournamentPlan.system
                    Layout.fillWidth: true
                    onPicked: index => TournamentPlan.system = index
                }
                SeparateGrid {
                    columns: Theme.narrow && Theme.room >= 750 ? 3 : 1

                    AppButton {
                        text: choice.title
                        iconName: "globe"
                        Layout.fillWidth: true
                        Accessible.description: qsTr("Choose a game")
                        onClicked: root.navigator.openGallery(root.rules, rules => TournamentPlan.rules = rules)
                    }
                    AppButton {
                        text: TournamentPlan.clock === "" ? qsTr("Clock") : Words.fill(qsTr("%1: %2"), [qsTr("Clock"), TournamentPlan.clock])
                        iconName: "clock"
                        Layout.fillWidth: true
                        onClicked: root.navigator.openClock(TournamentPlan.clock, clock => TournamentPlan.clock = clock)
                    }
                    AppButton {
                        visible: !TournamentPlan.choices.knockOut
                        text: tieBreaks.title
                        iconName: "list"
                        Layout.fillWidth: true
                        onClicked: tieBreaks.open()
                    }
                }
                TournamentOptions {
                    visible: choices.swiss || choices.hasGroups
                    choices: TournamentPlan.choices
                    showsTieBreaks: false
                }
            }
            EntrantsPanel {
                id: entrants

                rules: root.rules
                Layout.preferredWidth: 3
            }
        }
    }
}
