pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The first view: choose the rules and the players, and play.
Screenful {
    id: root

    required property GameController game
    property string rules: App.settings.defaultRules
    // A position to play on from, in place of the start. It settles the rules and who moves.
    property string position
    property bool southFirst: true
    property string refusal
    readonly property string problem: south.problem || north.problem || refusal

    signal rulesRequested(rules: string)
    signal difficultyRequested(choice: PlayerChoice)
    signal clockRequested(setup: GameSetup)
    signal startRequested(setup: GameSetup)
    signal leaderboardRequested
    signal learnRequested
    signal gamesRequested
    signal settingsRequested
    signal menuRequested(button: Item)

    function play(): void {
        if (south.problem === "" && north.problem === "") {
            refusal = game.begin(setup);
            if (refusal === "") {
                // An engine's name would come back as a person's.
                App.settings.rememberPlayers(south.engine === "" ? game.south : App.settings.south,
                                             north.engine === "" ? game.north : App.settings.north);
                App.settings.clock = setup.clock;
            }
        }
    }

    GameSetup {
        id: setup

        rules: root.rules
        position: root.position
        southFirst: root.southFirst
        south: south.player
        north: north.player
        southEngine: south.engine
        northEngine: north.engine
        clock: App.settings.clock
    }

    PlayerChoice {
        id: south

        player: App.settings.south
        onChanged: root.refusal = ""
    }
    PlayerChoice {
        id: north

        player: App.settings.north
        onChanged: root.refusal = ""
    }
    Connections {
        target: App.settings

        function onDefaultRulesChanged(): void {
            if (root.position === "") {
                root.rules = App.settings.defaultRules;
            }
        }
    }

    Announcement {
        text: root.problem
    }

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(1240)
        inset: Theme.space(10)
        fills: true
        spacing: Theme.space(6)

        Item {
            Layout.fillHeight: true
        }
        ActionRow {
            id: header

            room: Math.min(root.width - Theme.margin, Theme.px(1240)) - Theme.margin - Theme.smallGap
            spacing: Theme.space(2)
            Layout.fillHeight: false
            Layout.leftMargin: Theme.space(12)
            Layout.rightMargin: Theme.space(12)

            Image {
                source: "../../images/sowstone.svg"
                sourceSize { width: Theme.px(38); height: Theme.px(38) }
                Layout.rightMargin: Theme.smallGap
            }
            AppText {
                text: "Sowstone"
                font.pixelSize: Theme.titleFont
                font.bold: true
                Layout.fillWidth: true
                Accessible.role: Accessible.Heading
            }
            AppButton {
                text: qsTr("Learn")
                iconName: "bulb"
                flat: true
                collapsed: header.crowded
                onClicked: root.learnRequested()
            }
            AppButton {
                text: qsTr("Leaderboard")
                iconName: "trophy"
                flat: true
                collapsed: header.crowded
                onClicked: root.leaderboardRequested()
            }
            AppButton {
                text: qsTr("Games")
                iconName: "history"
                flat: true
                collapsed: header.crowded
                onClicked: root.gamesRequested()
            }
            AppButton {
                text: qsTr("Settings")
                iconName: "settings"
                flat: true
                collapsed: header.crowded
                onClicked: root.settingsRequested()
            }
            AppButton {
                id: menuButton

                text: qsTr("Menu")
                iconName: "more"
                iconOnly: true
                flat: true
                onClicked: root.menuRequested(menuButton)
            }
        }

        // With large text the players come first, and the whole view scrolls.
        GridLayout {
            columnSpacing: 0
            rowSpacing: Theme.smallGap
            Layout.maximumHeight: implicitHeight

            ScrollColumn {
                Layout.row: Theme.narrow ? 1 : 0
                Layout.column: 0
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.minimumHeight: Theme.narrow ? implicitHeight : 0

                RuleSelectionView {
                    visible: root.position === ""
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
            }

            ColumnLayout {
                spacing: Theme.smallGap
                Layout.row: 0
                Layout.column: Theme.narrow ? 0 : 1
                Layout.fillWidth: Theme.narrow
                Layout.preferredWidth: Theme.px(340)
                Layout.margins: Theme.space(4)
                Layout.leftMargin: Theme.space(Theme.narrow ? 12 : 4)
                Layout.rightMargin: Theme.space(12)

                LessonOffer {
                    Layout.fillWidth: true
                    onAccepted: root.learnRequested()
                }
                ResumeCard {
                    Layout.fillWidth: true
                    onResumeRequested: id => root.game.resume(id)
                }

                Panel {
                    implicitHeight: players.implicitHeight + 2 * Theme.space(16)
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.minimumHeight: implicitHeight

                    ColumnLayout {
                        id: players

                        anchors { fill: parent; margins: Theme.space(16) }
                        spacing: Theme.space(16)

                        PlayerPicker {
                            objectName: "northPicker"
                            choice: north
                            title: qsTr("Top row")
                            defaultName: qsTr("Player 2")
                            onDifficultyRequested: root.difficultyRequested(north)
                            onSubmitted: root.play()
                        }
                        PlayerPicker {
                            objectName: "southPicker"
                            choice: south
                            title: qsTr("Bottom row")
                            defaultName: qsTr("Player 1")
                            onDifficultyRequested: root.difficultyRequested(south)
                            onSubmitted: root.play()
                        }
                        RowLayout {
                            visible: root.position === "" && !setup.southAlwaysOpens
                            spacing: Theme.smallGap
                            Layout.fillHeight: false

                            SectionTitle {
                                text: qsTr("Who starts")
                                wrapMode: Text.Wrap
                                Layout.fillWidth: true
                            }
                            Segmented {
                                label: qsTr("Who starts")
                                choices: [qsTr("Bottom"), qsTr("Top")]
                                current: root.southFirst ? 0 : 1
                                rowHeight: Theme.controlHeight - Theme.space(4)
                                onPicked: index => root.southFirst = index === 0
                            }
                        }
                        AppText {
                            objectName: "problem"
                            text: root.problem
                            color: Theme.warning
                            font.pixelSize: Theme.smallFont
                            wrapMode: Text.Wrap
                            verticalAlignment: Text.AlignBottom
                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            Layout.preferredHeight: text === "" ? 0 : implicitHeight
                        }
                        RowLayout {
                            spacing: Theme.space(2)
                            Layout.fillHeight: false
                            Layout.bottomMargin: -Theme.space(4)

                            AppButton {
                                text: qsTr("How to play")
                                iconName: "book"
                                flat: true
                                Layout.fillWidth: true
                                onClicked: root.rulesRequested(root.rules)
                            }

                            AppButton {
                                objectName: "startChoice"
                                visible: root.position === ""
                                text: qsTr("Other starts")
                                iconName: "dice"
                                iconOnly: true
                                flat: true
                                chosen: setup.headStart !== 0 || setup.randomStart && setup.offersRandomStart
                                Accessible.description: chosen ? qsTr("Another start is chosen, so the game will not be rated.") : ""
                                onClicked: root.startRequested(setup)
                            }
                            AppButton {
                                objectName: "clockChoice"
                                text: setup.clock === "" ? qsTr("Clock") : setup.clock
                                iconName: "clock"
                                iconOnly: setup.clock === ""
                                flat: true
                                Accessible.name: setup.clock === "" ? text : qsTr("%1: %2").arg(qsTr("Clock")).arg(text)
                                onClicked: root.clockRequested(setup)
                            }
                        }

                        AppButton {
                            text: qsTr("Play")
                            iconName: "play"
                            highlighted: true
                            focus: true
                            font.pixelSize: Theme.px(21)
                            Layout.fillWidth: true
                            Layout.preferredHeight: Theme.px(34) + Theme.space(20)
                            onClicked: root.play()
                        }
                    }
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
