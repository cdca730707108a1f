pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The first view: choose the rules and the players, and play.
FocusScope {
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
    signal leaderboardRequested
    signal learnRequested
    signal gamesRequested
    signal settingsRequested
    signal menuRequested(button: Item)

    function play(): void {
        if (south.problem === "" && north.problem === "") {
            refusal = position === "" ? game.start(rules, south.player, north.player, southFirst)
                                      : game.startFrom(rules, position, south.player, north.player);
            if (refusal === "") {
                App.settings.rememberPlayers(game.south, game.north);
            }
        }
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

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(root.width - Theme.margin, Theme.px(1240))
        height: Math.min(root.height - Theme.px(20), implicitHeight)
        spacing: Theme.px(6)

        RowLayout {
            spacing: Theme.px(2)
            Layout.leftMargin: Theme.px(12)
            Layout.rightMargin: Theme.px(12)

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
                onClicked: root.learnRequested()
            }
            AppButton {
                text: qsTr("Leaderboard")
                iconName: "trophy"
                flat: true
                onClicked: root.leaderboardRequested()
            }
            AppButton {
                text: qsTr("Games")
                iconName: "history"
                flat: true
                onClicked: root.gamesRequested()
            }
            AppButton {
                text: qsTr("Settings")
                iconName: "settings"
                flat: true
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

        RowLayout {
            spacing: 0

            ScrollColumn {
                Layout.fillWidth: true
                Layout.fillHeight: true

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
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.px(340)
                Layout.margins: Theme.px(4)
                Layout.rightMargin: Theme.px(12)

                LessonOffer {
                    Layout.fillWidth: true
                    onAccepted: root.learnRequested()
                }
                ResumeCard {
                    Layout.fillWidth: true
                    onResumeRequested: id => root.game.resume(id)
                }

                Panel {
                    implicitHeight: players.implicitHeight + 2 * Theme.px(16)
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    ColumnLayout {
                        id: players

                        anchors { fill: parent; margins: Theme.px(16) }
                        spacing: Theme.px(12)

                        PlayerPicker {
                            objectName: "northPicker"
                            choice: north
                            title: qsTr("Top row")
                            defaultName: qsTr("Player %1").arg(2)
                            onDifficultyRequested: root.difficultyRequested(north)
                            onSubmitted: root.play()
                        }
                        PlayerPicker {
                            objectName: "southPicker"
                            choice: south
                            title: qsTr("Bottom row")
                            defaultName: qsTr("Player %1").arg(1)
                            onDifficultyRequested: root.difficultyRequested(south)
                            onSubmitted: root.play()
                        }
                        RowLayout {
                            visible: root.position === ""
                            spacing: Theme.smallGap

                            SectionTitle {
                                text: qsTr("Who starts")
                                wrapMode: Text.Wrap
                                Layout.fillWidth: true
                            }
                            Segmented {
                                label: qsTr("Who starts")
                                choices: [qsTr("Bottom"), qsTr("Top")]
                                current: root.southFirst ? 0 : 1
                                implicitHeight: Theme.px(36)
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
                        AppButton {
                            text: qsTr("How to play")
                            iconName: "book"
                            flat: true
                            Layout.fillWidth: true
                            Layout.bottomMargin: -Theme.px(6)
                            onClicked: root.rulesRequested(root.rules)
                        }
                        AppButton {
                            text: qsTr("Play")
                            iconName: "play"
                            highlighted: true
                            focus: true
                            font.pixelSize: Theme.px(21)
                            Layout.fillWidth: true
                            Layout.preferredHeight: Theme.px(54)
                            onClicked: root.play()
                        }
                    }
                }
            }
        }
    }
}
