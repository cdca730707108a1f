pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A tournament's name, system, game and players.
View {
    id: root

    readonly property TournamentPlan plan: TournamentPlan {
        onChanged: root.problem = ""
        onBegun: uid => root.begun(uid)
        onRefused: sentence => root.problem = sentence
    }
    property string problem

    signal galleryRequested
    signal clockRequested(setup: GameSetup)
    signal begun(uid: string)

    function addTyped(): void {
        problem = plan.add(entrant.text);
        if (problem === "") {
            entrant.text = "";
        }
    }

    function begin(): void {
        addTyped();
        if (problem === "") {
            plan.begin(App.library, name.text.trim() || name.placeholderText, setup);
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

    GameSetup {
        id: setup

        rules: App.settings.lastRules
    }
    RulesChoice {
        id: choice

        rules: setup.rules
    }
    Announcement {
        text: root.problem
    }

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(860)

        Remark {
            objectName: "problem"
            text: root.problem
            color: Theme.warning
        }
        Section {
            LabelledField {
                id: name

                label: qsTr("Name")
                placeholderText: choice.game.name
                wantsFocus: true
            }
            Segmented {
                label: root.title
                choices: root.plan.systems
                current: root.plan.system
                Layout.fillWidth: true
                onPicked: index => root.plan.system = index
            }
            SeparateGrid {
                columns: Theme.room < 750 ? 1 : 3

                AppButton {
                    text: choice.title
                    iconName: "globe"
                    Layout.fillWidth: true
                    Accessible.description: qsTr("Choose a game")
                    onClicked: root.galleryRequested()
                }
                AppButton {
                    text: setup.clock === "" ? qsTr("Clock") : Words.fill(qsTr("%1: %2"), [qsTr("Clock"), setup.clock])
                    iconName: "clock"
                    Layout.fillWidth: true
                    onClicked: root.clockRequested(setup)
                }
                RowLayout {
                    visible: root.plan.swiss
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
                        value: root.plan.rounds
                        to: root.plan.mostRounds
                        onPicked: value => root.plan.rounds = value
                    }
                }
            }
        }
        Section {
            title: qsTr("Players, the strongest first")

            SeparateGrid {
                NameField {
                    id: entrant

                    objectName: "entrant"
                    placeholderText: qsTr("Player")
                    Layout.fillWidth: true
                    Accessible.name: placeholderText
                    onAccepted: root.addTyped()
                    onPicked: known => root.problem = root.plan.add(known)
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
                    onPicked: index => root.problem = root.plan.add("cpu:" + (index + 1))
                }
                AppButton {
                    //: Puts the players in a random order
                    text: qsTr("Draw lots")
                    iconName: "dice"
                    iconOnly: true
                    flat: true
                    onClicked: root.plan.shuffle()
                }
            }
            Repeater {
                model: root.plan.names.length

                RowLayout {
                    id: seat

                    required property int index
                    readonly property string player: root.plan.names[index] ?? ""

                    AppText {
                        text: (seat.index + 1) + ". " + seat.player
                        wrapMode: Text.Wrap
                        Layout.fillWidth: true
                    }
                    AppButton {
                        text: qsTr("Remove")
                        iconName: "close"
                        iconOnly: true
                        flat: true
                        Accessible.description: seat.player
                        onClicked: root.plan.remove(seat.index)
                    }
                }
            }
        }
    }
}
