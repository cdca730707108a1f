pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The first view: the game of the moment, and the things to do with it.
Page {
    id: root

    readonly property string rules: Profiles.rules
    // Large text leaves room for only the board and the first things to do, and the rest scrolls.
    readonly property bool stacked: Theme.portrait || Theme.room < 800
    readonly property bool cramped: stacked && height < Theme.px(900)
    // Someone who has begun with the coach goes on up the ladder with it, as Progress has them do.
    readonly property bool coached: Profiles.coached && ladder.beginner && ladder.next.player !== ""
    readonly property opponentEntry opponent: coached ? ladder.next : computer.opponent
    readonly property int kind: coached ? GameSetup.Coached : Profiles.familyAgainstComputer ? GameSetup.Family : GameSetup.Standard
    readonly property bool continues: last.gameId > 0

    function chooseGame(): void {
        navigator.openGallery(rules, chosen => Profiles.rules = chosen);
    }

    shownRules: rules
    takesLetters: true

    component GameButtons: ButtonRow {
        room: root.stacked ? page.width - 2 * page.sideMargin : 0.5 * root.width

        AppButton {
            text: qsTr("Choose a game")
            iconName: "globe"
            Layout.fillWidth: true
            onClicked: root.chooseGame()
        }
        AppButton {
            text: qsTr("How to play")
            iconName: "book"
            Layout.fillWidth: true
            onClicked: root.navigator.openRules(root.rules)
        }
    }

    LastGame {
        id: last

        library: App.library
        person: Profiles.current
        leftGame: Profiles.lastGame
    }

    TournamentList {
        id: running

        library: root.navigator.warm ? App.library : null
        onlyRunning: true
    }

    // Idle for anyone else, as it would delay the first frame.
    OpponentLadder {
        id: ladder

        library: Profiles.coached ? App.library : null
        person: Profiles.coached ? Profiles.current : ""
        rules: Profiles.coached ? root.rules : ""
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

        // The scroll bar stays clear of the setting's border.
        anchors { fill: parent; leftMargin: Theme.gap; rightMargin: Theme.gap }
        maximumWidth: Theme.px(1400)
        sideMargin: Theme.space(22)
        inset: Theme.gap
        fills: true

        ActionRow {
            id: header

            room: Math.min(page.width - 2 * page.sideMargin, page.maximumWidth) - Theme.smallGap
            spacing: Theme.space(2)
            Layout.fillHeight: false

            Image {
                source: "../../images/sowstone.svg"
                sourceSize { width: Theme.px(38); height: Theme.px(38) }
                Layout.rightMargin: Theme.smallGap
            }
            Title {
                visible: Theme.room >= 640
                text: "Sowstone"
                font.pixelSize: Theme.px(26) // as the first tile's, since each size delays the first frame
                wrapMode: Text.NoWrap
                Layout.fillWidth: false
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

        GridLayout {
            columns: root.stacked ? 1 : 2
            columnSpacing: Theme.margin
            rowSpacing: root.cramped ? Theme.space(4) : Theme.margin

            ColumnLayout {
                spacing: Theme.gap
                Layout.maximumHeight: Math.max(implicitHeight, Theme.px(540))

                FeaturedGame {
                    rules: root.rules
                    showsPicture: root.navigator.warm
                    brief: root.cramped
                    leastPictureHeight: root.cramped ? 0.24 * root.height : Theme.space(150)
                    onPictureTapped: root.chooseGame()
                }
                GameButtons {
                    visible: !root.cramped
                }
            }
            ColumnLayout {
                spacing: Theme.space(12)
                Layout.fillWidth: root.stacked
                Layout.preferredWidth: Theme.px(Theme.narrow ? 330 : 380)
                Layout.maximumHeight: Math.max(implicitHeight, Theme.px(root.stacked ? 440 : 520))

                Repeater {
                    model: running.rows

                    AppButton {
                        required property listedEntry entry

                        text: entry.title + " · " + entry.detail
                        iconName: "trophy"
                        Layout.fillWidth: true
                        onClicked: root.navigator.openTournament(entry.key)
                    }
                }
                ActionTile {
                    visible: root.continues
                    text: qsTr("Continue")
                    detail: last.players + "\n" + last.progress
                    iconName: "history"
                    highlighted: true
                    focus: root.continues
                    verticalPadding: Theme.space(10)
                    onClicked: root.navigator.game.resume(last.gameId)
                }
                ActionTile {
                    text: qsTr("Play the computer")
                    detail: root.opponent.name + " · " + (root.coached ? qsTranslate("sowstone::GameController", "with the coach")
                        : root.kind === GameSetup.Family ? qsTranslate("sowstone::GameController", "family game")
                        : root.opponent.strength + (Profiles.clock === "" ? "" : " · " + Words.clock(Profiles.clock)))
                    character: root.opponent.picture
                    showsFace: root.navigator.warm
                    highlighted: !root.continues
                    focus: !root.continues
                    onClicked: root.navigator.play(root.rules, root.coached ? root.opponent.player : computer.player, root.kind)
                }
                ActionTile {
                    text: qsTr("Play a friend")
                    detail: qsTr("At this screen, or on two machines.")
                    iconName: "people"
                    onClicked: root.navigator.openNewGame(root.rules, "", true)
                }
                ActionTile {
                    text: Learning.offersLesson ? qsTr("New to mancala?") : qsTr("Learn")
                    detail: Learning.offersLesson ? qsTr("Learn in a few moves.") : qsTr("Lessons, puzzles and training.")
                    iconName: "bulb"
                    onClicked: Learning.offersLesson ? root.navigator.openLesson(root.rules) : root.navigator.open(Navigator.Learn)
                }
                ActionTile {
                    text: qsTr("Today's puzzle")
                    detail: Learning.streak > 1 ? qsTr("%n day(s) in a row", "", Learning.streak) : Learning.dailySolved ? qsTr("You have solved one today.") : qsTr("A new one every day.")
                    iconName: Learning.dailySolved ? "check" : "calendar"
                    Accessible.description: Learning.dailySolved && Learning.streak > 1 ? qsTr("You have solved one today.") + " " + detail : detail
                    onClicked: root.navigator.openDailyPuzzle(root.rules)
                }
                Repeater {
                    model: root.cramped ? 1 : 0

                    GameButtons {}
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
    }
}
