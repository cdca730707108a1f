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
    readonly property int seatWidth: Theme.px(240)
    // Long or equal names would not tell the two apart on a switch.
    readonly property var names: {
        const both = [south, north].map(seat => seat.computer ? seat.opponent.name : seat.name);
        return both[0] === both[1] || both.some(name => name.length > 14) ? [qsTr("Player"), qsTr("Opponent")] : both;
    }
    property string refusal

    function chooseGame(): void {
        navigator.openGallery(rules, chosen => root.rules = chosen);
    }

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

    shownRules: rules
    title: offering ? qsTr("Change the game") : qsTr("New game")
    // Each seat is given a person and a strength, so that switching between them finds both.
    Component.onCompleted: {
        south.player = north.player = Profiles.computer;
        south.player = Profiles.current;
        north.player = Profiles.companion;
        north.computer = !withFriend;
        plan.clock = withFriend ? Profiles.friendClock : Profiles.clock;
        if (offering) {
            remote.suggest(plan);
        }
    }

    component Link: AppButton {
        visible: !root.offering
        flat: true
        collapsed: root.crowded && Theme.room < 700
    }

    actions: [
        Link {
            //: For a guest at another machine
            text: qsTr("Host this game")
            iconName: "envelope"
            onClicked: root.host()
        },
        Link {
            text: qsTr("Join a game")
            iconName: "enter"
            onClicked: root.navigator.openJoin(south.name)
        },
        Link {
            text: qsTr("Tournaments")
            iconName: "trophy"
            onClicked: root.navigator.open(Navigator.Tournaments)
        }
    ]

    component Seat: PlayerPicker {
        visible: !root.offering
        Layout.fillWidth: Theme.narrow
        Layout.fillHeight: Theme.narrow
        Layout.preferredWidth: root.seatWidth
        Layout.alignment: Qt.AlignTop
        onDifficultyRequested: root.navigator.openDifficulty(choice, other.computer ? Profiles.current : other.name)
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

    ScrollColumn {
        id: page

        readonly property real room: Math.min(maximumWidth, width - 2 * sideMargin)

        anchors { fill: parent; bottomMargin: footer.height + Theme.smallGap }
        maximumWidth: Theme.px(1200)

        // The players sit on either side of the board, or with little room beneath it.
        GridLayout {
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Seat {
                objectName: "southPicker"
                choice: south
                other: north
                title: qsTr("Player")
                Layout.row: Theme.narrow ? 1 : 0
                Layout.column: 0
            }
            Seat {
                objectName: "northPicker"
                choice: north
                other: south
                title: qsTr("Opponent")
                Layout.row: Theme.narrow ? 1 : 0
                Layout.column: Theme.narrow ? 1 : 2
            }
            ColumnLayout {
                spacing: Theme.smallGap
                Layout.row: 0
                Layout.column: Theme.narrow ? 0 : 1
                Layout.columnSpan: Theme.narrow ? 2 : 1
                Layout.fillWidth: true

                FeaturedGame {
                    visible: root.position === ""
                    rules: root.rules
                    brief: true
                    leastPictureHeight: Math.max(Theme.space(Theme.textScale > 1 ? 100 : 124), Math.min(0.32 * root.height, root.height - Theme.px(500)))
                    onPictureTapped: root.chooseGame()
                }
                ButtonRow {
                    visible: root.position === ""
                    room: Theme.narrow ? page.room : page.room - 2 * (root.seatWidth + Theme.gap)

                    AppButton {
                        text: qsTr("Choose a game")
                        iconName: "globe"
                        Layout.fillWidth: true
                        onClicked: root.chooseGame()
                    }
                    WorkshopButton {
                        navigator: root.navigator
                        rules: root.rules
                        onPicked: rules => root.rules = rules
                    }
                }
                Repeater {
                    model: root.position === "" ? 0 : 1

                    StartPosition {
                        rules: root.rules
                        position: root.position
                        onDropped: root.position = ""
                    }
                }
            }
        }
        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Section {
                rowSpacing: Theme.smallGap
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop

                ChoiceRow {
                    objectName: "opener"
                    visible: root.position === "" && plan.offersOpener
                    label: qsTr("Who starts")
                    choices: root.offering ? [qsTr("You"), root.remote.opponent] : root.names
                    current: plan.southFirst ? 0 : 1
                    onPicked: index => plan.southFirst = index === 0
                }
                SettingRow {
                    label: qsTr("Clock")

                    AppButton {
                        objectName: "clockChoice"
                        text: plan.clock === "" ? qsTranslate("ClockView", "No clock") : Words.clock(plan.clock)
                        iconName: "clock"
                        Layout.fillWidth: true
                        Accessible.description: qsTr("Clock")
                        onClicked: root.navigator.openClock(plan.clock, clock => plan.clock = clock)
                    }
                }
                ToggleRow {
                    visible: root.position === "" && plan.offersRandomStart
                    label: qsTr("Random start")
                    detail: qsTr("A new start each time, alike on both sides. Not rated.")
                    on: plan.randomStart
                    onToggled: on => plan.randomStart = on
                }
                AppButton {
                    visible: root.position === "" && plan.offersArranging && !root.offering
                    text: Words.forPieces(root.rules, qsTr("Arrange the stones"))
                    iconName: "pencil"
                    onClicked: root.navigator.openArrangement(root.rules, position => root.position = position)
                }
            }
            FamilyGame {
                id: family

                visible: !root.offering
                rowSpacing: Theme.smallGap
                // As last time with such an opponent, until it is switched.
                wanted: !root.offering && (coached ? Profiles.familyAgainstComputer : !north.computer && Profiles.familyGame)
                stones: coached ? Profiles.headStart : 0
                helpsSouth: !(coached && south.computer)
                setup: plan
                names: root.names
                coached: south.computer !== north.computer
                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
            }
        }
    }
    // It stays in sight however much there is to scroll through.
    ColumnLayout {
        id: footer

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        spacing: Theme.space(4)

        Problem {
            text: root.refusal
            horizontalAlignment: Text.AlignHCenter
        }
        AppButton {
            //: Proposes the game that has been set up to the player at the other machine
            text: root.offering ? qsTr("Offer this game") : qsTr("Play")
            available: !root.offering || root.remote.mayOfferGame
            iconName: "play"
            highlighted: true
            focus: true
            font.pixelSize: Theme.px(21)
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Math.min(page.room, Math.max(fullWidth, Theme.px(340)))
            Layout.preferredHeight: Theme.px(30) + Theme.space(22)
            onClicked: root.offering ? root.offer() : root.refusal = root.navigator.game.begin(plan)
        }
    }
}
