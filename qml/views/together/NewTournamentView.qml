pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A tournament's name, system, game and players.
View {
    id: root

    readonly property string rules: TournamentPlan.rules || Profiles.rules
    property string problem

    function addTyped(): void {
        problem = TournamentPlan.add(entrant.text);
        if (problem === "") {
            TournamentPlan.typed = "";
        }
    }

    function begin(): void {
        addTyped();
        if (problem === "") {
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

        function onChanged(): void {
            root.problem = "";
        }

        function onRefused(sentence: string): void {
            root.problem = sentence;
        }

        function onBegun(uid: string): void {
            if (root.visible) {
                root.close();
                root.navigator.openTournament(uid);
            }
        }
    }
    AppDialog {
        id: clearing

        title: qsTr("Remove all the players from this list?")
        acceptText: qsTr("Remove")
        dangerous: true
        onAccepted: TournamentPlan.clear()
    }

    RulesChoice {
        id: choice

        rules: root.rules
    }

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(860)

        Problem {
            text: root.problem
        }
        Section {
            LabelledField {
                id: name

                label: qsTr("Name")
                placeholderText: choice.game.name
                text: TournamentPlan.name
                wantsFocus: true
                onEdited: TournamentPlan.name = text
            }
            Segmented {
                label: root.title
                choices: TournamentPlan.systems
                current: TournamentPlan.system
                Layout.fillWidth: true
                onPicked: index => TournamentPlan.system = index
            }
            SeparateGrid {
                columns: Theme.room < 750 ? 1 : 3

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
                RowLayout {
                    visible: TournamentPlan.swiss
                    spacing: Theme.smallGap

                    AppText {
                        text: rounds.label
                        horizontalAlignment: Text.AlignRight
                        Layout.fillWidth: true
                        Accessible.ignored: true
                    }
                    Stepper {
                        id: rounds

                        label: qsTr("Rounds")
                        current: TournamentPlan.rounds
                        to: TournamentPlan.mostRounds
                        onPicked: value => TournamentPlan.rounds = value
                    }
                }
            }
        }
        Section {
            title: Words.fill(qsTr("%1: %2"), [qsTr("Players, the strongest first"), TournamentPlan.names.length])

            SeparateGrid {
                NameField {
                    id: entrant

                    objectName: "entrant"
                    text: TournamentPlan.typed
                    placeholderText: qsTr("Player")
                    Layout.fillWidth: true
                    Accessible.name: placeholderText
                    onTextEdited: TournamentPlan.typed = text
                    onAccepted: root.addTyped()
                    onPicked: known => root.problem = TournamentPlan.add(known)
                }
                AppButton {
                    text: qsTr("Add")
                    iconName: "plus"
                    collapsed: Theme.narrow
                    onClicked: root.addTyped()
                }
                OptionButton {
                    text: qsTr("Computer")
                    choices: Array.from({ length: 8 }, (_, index) => qsTr("Level %1").arg(index + 1))
                    collapsed: Theme.room < 750
                    Layout.fillWidth: false
                    Layout.preferredWidth: implicitWidth
                    onPicked: index => root.problem = TournamentPlan.add("cpu:" + (index + 1))
                }
                IconButton {
                    //: Puts the players in a random order
                    text: qsTr("Draw lots")
                    iconName: "dice"
                    onClicked: TournamentPlan.shuffle()
                }
            }
            Repeater {
                model: TournamentPlan.names.length

                RowLayout {
                    id: seat

                    required property int index
                    readonly property string player: TournamentPlan.names[index] ?? ""

                    Paragraph {
                        text: (seat.index + 1) + ". " + seat.player
                    }
                    IconButton {
                        text: qsTr("Remove")
                        iconName: "close"
                        Accessible.description: seat.player
                        onClicked: TournamentPlan.remove(seat.index)
                    }
                }
            }

            AppButton {
                visible: TournamentPlan.names.length > 1
                //: Empties the form of a new tournament
                text: qsTr("Start afresh")
                iconName: "trash"
                flat: true
                Layout.alignment: Qt.AlignRight
                onClicked: clearing.open()
            }
        }
    }
}
