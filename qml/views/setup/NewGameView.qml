pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// All that can be chosen about a new game: its house rules, its start, its players and its clock.
View {
    id: root

    required property string rules
    // A position to play on from, in place of the start. It settles the rules and who moves.
    required property string position
    required property bool withFriend
    // The game is for the player at another machine, who is there already.
    required property bool offering
    readonly property RemotePlay remote: navigator.remote
    property string refusal

    function host(): void {
        refusal = remote.host(plan);
        if (refusal === "") {
            Profiles.noteSetup(navigator.game);
        }
    }

    function offer(): void {
        refusal = remote.offerGame(plan);
        if (refusal === "") {
            close();
        }
    }

    title: offering ? qsTr("Change the game") : qsTr("New game")
    // Each seat is given a person and a strength, so that switching between them finds both.
    Component.onCompleted: {
        south.player = north.player = Profiles.computer;
        south.player = Profiles.current;
        north.player = Profiles.companion;
        north.computer = !withFriend;
        family.wanted = withFriend && !offering && Profiles.familyGame;
                plan.clock = withFriend ? Profiles.friendClock : Profiles.clock;
        if (offering) {
            remote.suggest(plan);
        }
    }

    GameSetup {
        id: plan

        rules: root.rules
        position: root.position
        south: south.matching && south.computer ? App.evenOpponent(north.name, root.rules) : south.player
        north: north.matching && north.computer ? App.evenOpponent(south.name, root.rules) : north.player
        southEngine: south.engine
        northEngine: north.engine
    }
    PlayerChoice {
        id: south

        rules: root.rules
        onChanged: root.refusal = ""
    }
    PlayerChoice {
        id: north

        rules: root.rules
        onChanged: root.refusal = ""
    }
    RulesChoice {
        id: choice

        rules: root.rules
    }

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(1100)

        // With little room the players come first.
        GridLayout {
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            ColumnLayout {
                spacing: Theme.space(10)
                Layout.row: Theme.narrow ? 1 : 0
                Layout.column: 0
                Layout.fillHeight: false
                Layout.alignment: Qt.AlignTop

                ChoiceCard {
                    visible: root.position === ""
                    text: qsTr("Choose a game")
                    checkable: false
                    Layout.fillWidth: true
                    Accessible.role: Accessible.Button
                    Accessible.description: choice.title
                    onClicked: root.navigator.openGallery(root.rules, rules => root.rules = rules)

                    contentItem: RowLayout {
                        spacing: Theme.gap

                        BoardThumbnail {
                            rules: root.rules
                            Layout.preferredWidth: Math.round(Theme.space(64) * aspect)
                            Layout.preferredHeight: Theme.space(64)
                        }
                        Paragraph {
                            text: choice.title
                            font.pixelSize: Theme.largeFont
                            font.bold: true
                            Accessible.ignored: true
                        }
                        Icon {
                            name: "globe"
                            color: Theme.mutedText
                            Layout.preferredWidth: Theme.px(24)
                            Layout.preferredHeight: Theme.px(24)
                        }
                    }
                }
                WorkshopButton {
                    visible: root.position === ""
                    navigator: root.navigator
                    rules: root.rules
                    onPicked: rules => root.rules = rules
                }
                Repeater {
                    model: root.position === "" ? 0 : 1

                    StartPosition {
                        rules: root.rules
                        position: root.position
                        onDropped: root.position = ""
                    }
                }
                FamilyGame {
                                    id: family

                                    visible: !root.offering
                    setup: plan
                }
                Section {
                    visible: root.position === "" && (plan.offersRandomStart || plan.offersArranging && !root.offering)

                    ToggleRow {
                        visible: plan.offersRandomStart
                        label: qsTr("Random start")
                        detail: qsTr("The stones are scattered anew for each game, alike on both sides.") + " " + qsTr("A game with another start is kept, but not rated.")
                        on: plan.randomStart
                        onToggled: on => plan.randomStart = on
                    }
                    AppButton {
                        visible: plan.offersArranging && !root.offering
                        text: qsTr("Arrange the stones")
                        iconName: "pencil"
                        onClicked: root.navigator.openArrangement(root.rules, position => root.position = position)
                    }
                }
                Section {
                    visible: !root.offering
                    title: qsTr("More ways to play together")

                    AppButton {
                        text: qsTr("Tournaments")
                        iconName: "trophy"
                        Layout.fillWidth: true
                        onClicked: root.navigator.open(Navigator.Tournaments)
                    }
                }
            }
            Section {
                rowSpacing: Theme.space(16)
                Layout.row: 0
                Layout.column: Theme.narrow ? 0 : 1
                Layout.fillWidth: Theme.narrow
                Layout.preferredWidth: Theme.px(370)
                Layout.alignment: Qt.AlignTop

                PlayerPicker {
                    objectName: "southPicker"
                    visible: !root.offering
                    choice: south
                    title: qsTr("Player")
                    tint: Theme.southInk
                    other: north
                    onDifficultyRequested: root.navigator.openDifficulty(south)
                }
                PlayerPicker {
                    objectName: "northPicker"
                    visible: !root.offering
                    choice: north
                    title: qsTr("Opponent")
                    tint: Theme.northInk
                    other: south
                    onDifficultyRequested: root.navigator.openDifficulty(north)
                }
                ChoiceRow {
                    objectName: "opener"
                    visible: root.position === "" && plan.offersOpener
                    label: qsTr("Who starts")
                    choices: root.offering ? [qsTr("You"), root.remote.opponent] : [qsTr("Player"), qsTr("Opponent")]
                    current: plan.southFirst ? 0 : 1
                    onPicked: index => plan.southFirst = index === 0
                }
                AppButton {
                    objectName: "clockChoice"
                    text: plan.clock === "" ? qsTr("Clock") : Words.fill(qsTr("%1: %2"), [qsTr("Clock"), plan.clock])
                    iconName: "clock"
                    Layout.fillWidth: true
                    onClicked: root.navigator.openClock(plan.clock, clock => plan.clock = clock)
                }
                Problem {
                    text: root.refusal
                }
                AppButton {
                    //: Proposes the game that has been set up to the player at the other machine
                    text: root.offering ? qsTr("Offer this game") : qsTr("Play")
                    available: !root.offering || root.remote.mayOfferGame
                    iconName: "play"
                    highlighted: true
                    focus: true
                    font.pixelSize: Theme.px(21)
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(34) + Theme.space(20)
                    onClicked: root.offering ? root.offer() : root.refusal = root.navigator.game.begin(plan)
                }
                GridLayout {
                    visible: !root.offering
                    columns: Theme.narrow && Theme.room >= 600 ? 2 : 1
                    columnSpacing: Theme.smallGap
                    rowSpacing: Theme.smallGap

                    AppButton {
                        //: For a guest at another machine
                        text: qsTr("Host this game")
                        iconName: "house"
                        Layout.fillWidth: true
                        onClicked: root.host()
                    }
                    AppButton {
                        text: qsTr("Join a game")
                        iconName: "globe"
                        Layout.fillWidth: true
                        onClicked: root.navigator.openJoin(south.name)
                    }
                }
            }
        }
    }
}
