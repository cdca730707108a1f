import QtQuick
import QtQuick.Layouts
import Sowstone

// The first view: the game of the moment, and the things to do with it.
Page {
    id: root

    readonly property string rules: Profiles.rules

    takesLetters: true

    LastGame {
        id: last

        library: App.library
        person: Profiles.current
        leftGame: Profiles.lastGame
    }

    PlayerChoice {
        id: computer

        player: Profiles.computer
        rules: root.rules
    }

    Connections {
        target: root.navigator

        function onReturned(): void {
            if (root.visible && Profiles.asksName) {
                chip.ask({ name: Profiles.current, first: true });
                                Profiles.markNameAsked();
            }
        }
    }

    Handler { command: Commands.editPerson; onTriggered: chip.ask({ name: Profiles.current }) }
    Handler { command: Commands.results; onTriggered: root.navigator.openPlayer(Profiles.current, "") }

    ScrollColumn {
        id: page

        anchors.fill: parent
        maximumWidth: Theme.px(1160)
        sideMargin: Theme.margin
        inset: Theme.gap
        fills: true

        Item {
            Layout.fillHeight: true
        }
        ActionRow {
            id: header

            room: Math.min(root.width - 2 * Theme.margin, page.maximumWidth) - Theme.smallGap
            spacing: Theme.space(2)
            Layout.fillHeight: false

            Image {
                source: "../../images/sowstone.svg"
                sourceSize { width: Theme.px(38); height: Theme.px(38) }
                Layout.rightMargin: Theme.smallGap
            }
            AppText {
                visible: Theme.room >= 640
                text: "Sowstone"
                font.pixelSize: Theme.titleFont
                font.bold: true
                Accessible.role: Accessible.Heading
            }

            Item {
                Layout.fillWidth: true
            }

            PersonButton {
                id: chip

                objectName: "person"
                name: Profiles.current
                label: qsTr("Who is playing")
                commands: [Commands.editPerson, Commands.results]
                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
                Layout.rightMargin: Theme.space(4)
                onPicked: name => Profiles.choose(name)
            }
            CommandButton { command: Commands.progress; collapsed: header.crowded }
            CommandButton { command: Commands.leaderboard; collapsed: header.crowded }
            CommandButton { command: Commands.savedGames; collapsed: header.crowded }
            CommandButton { command: Commands.settings; collapsed: header.crowded }

            CommandMenuButton {
                commands: [Commands.join, Commands.tournaments, Commands.editor, Commands.openFile, Commands.paste, Commands.fullScreen,
                    Commands.showKeys, Commands.about, Commands.quit]
            }
        }

        // With large text the things to do come first, and the whole view scrolls.
        GridLayout {
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            Layout.preferredHeight: Layout.maximumHeight
            Layout.maximumHeight: Math.max(implicitHeight, Theme.px(Theme.portrait ? 940 : 540))

            FeaturedGame {
                rules: root.rules
                showsPicture: root.navigator.warm
                Layout.row: Theme.narrow && !Theme.portrait ? 1 : 0
                Layout.column: 0
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.minimumHeight: implicitHeight
                onGalleryRequested: root.navigator.openGallery(root.rules, rules => Profiles.rules = rules)
                onRulesRequested: root.navigator.openRules(root.rules)
            }
            ColumnLayout {
                spacing: Theme.space(10)
                Layout.row: Theme.narrow && Theme.portrait ? 1 : 0
                Layout.column: Theme.narrow ? 0 : 1
                Layout.fillWidth: Theme.narrow
                Layout.preferredWidth: Theme.px(390)

                HomeTile {
                    visible: last.gameId > 0
                    text: qsTr("Continue")
                    detail: last.players + "\n" + last.progress
                    iconName: "history"
                    onClicked: root.navigator.game.resume(last.gameId)
                }
                HomeTile {
                    text: qsTr("Play the computer")
                    detail: computer.strength + (Profiles.clock === "" ? "" : " · " + Words.clock(Profiles.clock))
                    iconName: "play"
                    highlighted: true
                    focus: true
                    onClicked: root.navigator.play(root.rules, computer.player, GameSetup.Standard)
                }
                HomeTile {
                    text: qsTr("Play a friend")
                    detail: qsTr("At this screen, or on two machines.")
                    iconName: "people"
                    tint: Theme.northInk
                    onClicked: root.navigator.openNewGame(root.rules, "", true)
                }
                HomeTile {
                    text: Learning.offersLesson ? qsTr("New to mancala?") : qsTr("Learn")
                    detail: Learning.offersLesson ? qsTr("Learn in a few moves.") : qsTr("Lessons and puzzles.")
                    iconName: "bulb"
                    tint: Theme.good
                    onClicked: Learning.offersLesson ? root.navigator.openLesson(root.rules) : root.navigator.open(Navigator.Learn)
                }
                HomeTile {
                    text: qsTr("Today's puzzle")
                    detail: Learning.streak > 0 ? qsTr("%n day(s) in a row", "", Learning.streak) : qsTr("A new one every day.")
                    iconName: Learning.dailySolved ? "check" : "calendar"
                    tint: Theme.landing
                    Accessible.description: Learning.dailySolved ? qsTr("Solved!") + " " + detail : detail
                    onClicked: root.navigator.openDailyPuzzle(root.rules)
                }
                AppButton {
                    text: qsTr("Set up a game")
                    iconName: "pencil"
                    flat: true
                    Layout.fillWidth: true
                    Accessible.description: qsTr("Opponent, house rules and clock")
                    onClicked: root.navigator.openNewGame(root.rules, "", false)
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
