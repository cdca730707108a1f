pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// What one person has done, and the one thing to try next.
View {
    id: root

    // The game whose ladder is shown.
    property string rules: Profiles.rules
    readonly property bool atTop: opponents.next.player === ""
    // The next opponent has been taken on already.
    readonly property bool underWay: last.gameId > 0 && last.rules === rules && last.computer === opponents.next.player
    readonly property string nextStep: underWay ? qsTr("Go on with %1").arg(opponents.next.name) : qsTranslate("ResultPanel", "Take on %1").arg(opponents.next.name)

    // A beginner keeps the coach, and hints that cost nothing, until this opponent has been beaten.
    function play(player: string): void {
        navigator.play(rules, player, opponents.beginner && opponents.starsAgainst(player) === 0 ? GameSetup.Coached : GameSetup.Standard);
    }

    function playNext(): void {
        underWay ? navigator.game.resume(last.gameId) : play(opponents.next.player);
    }

    title: qsTr("Progress")
    shownRules: rules
    Component.onCompleted: Learning.refresh()

    actions: PersonButton {
        name: Profiles.current
        label: qsTr("Who is playing")
        onPicked: name => Profiles.choose(name)
    }

    component Cards: GridLayout {
        // So that one card is no wider than each of several.
        required property int count
        readonly property int fitting: Math.max(1, Math.min(3, Math.floor(Theme.room / 330)))

        columns: fitting
        columnSpacing: Theme.space(10)
        rowSpacing: Theme.space(10)
        Layout.rightMargin: Math.max(0, fitting - count) * (Math.min(column.maximumWidth, column.width - 2 * column.sideMargin) + columnSpacing) / fitting
    }

    ProgressPage {
        id: page

        learning: Learning
    }
    OpponentLadder {
        id: opponents

        library: App.library
        person: Profiles.current
        rules: root.rules
    }
    LastGame {
        id: last

        library: App.library
        person: Profiles.current
        leftGame: Profiles.lastGame
    }
    RulesChoice {
        id: choice

        rules: root.rules
    }

    EmptyState {
        anchors.fill: parent
        visible: page.loaded && page.empty
        scene: "progress"
        title: qsTr("Everything grows from one seed")
        message: qsTr("Your stars and badges will gather here, from your first game on.")
        action: root.nextStep
        onTriggered: root.playNext()
    }
    ScrollColumn {
        id: column

        anchors.fill: parent
        visible: page.loaded && !page.empty
        maximumWidth: Theme.px(1120)
        spacing: Theme.smallGap

        ActionTile {
            objectName: "tryNext"
            text: root.atTop ? qsTr("Try another game") : root.nextStep
            detail: root.atTop ? qsTr("You have beaten the best in %1.").arg(choice.title)
                : root.underWay ? last.progress : choice.title + " · " + opponents.next.strength + (opponents.beginner ? " · " + qsTranslate("sowstone::GameController", "with the coach") : "")
            character: opponents.next.picture
            iconName: root.atTop ? "globe" : "play"
            highlighted: true
            focus: true
            verticalPadding: Theme.space(10)
            Layout.fillHeight: false
            onClicked: root.atTop ? root.navigator.openGallery(root.rules, rules => root.navigator.takeHome(rules)) : root.playNext()
        }

        SectionTitle {
            //: %1 is a game
            text: qsTr("Your stars in %1").arg(choice.title)
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Layout.topMargin: Theme.smallGap
        }
        Remark {
            text: Words.join([qsTr("A win earns one star. A win without help earns two. Three wins without help earn all three."),
                opponents.lacksLevels ? qsTranslate("DifficultyView", "Levels that are no stronger in this game are left out.") : ""])
            Layout.topMargin: -Theme.smallGap
        }
        OpponentStairs {
            ladder: opponents
            brief: true
            level: opponents.next.level
            withMatching: opponents.matching.stars > 0
            onPicked: player => root.play(player)
        }

        SectionTitle {
            text: qsTr("Badges")
            Layout.topMargin: Theme.smallGap
        }
        Cards {
            count: page.badges.count

            Repeater {
                model: page.badges

                Panel {
                    id: tile

                    required property badgeEntry entry

                    implicitHeight: badge.implicitHeight + 2 * Theme.smallGap
                    color: entry.earned ? Theme.panel : "transparent"
                    border.color: entry.earned ? Theme.edge : Theme.line
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1

                    Badge {
                        id: badge

                        anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter; margins: Theme.space(10) }
                        objectName: "badge"
                        entry: tile.entry
                    }
                }
            }
        }

        SectionTitle {
            visible: page.games.count > 0
            text: qsTr("Games that you have visited")
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Layout.topMargin: Theme.smallGap
        }
        Remark {
            visible: page.games.count > 0
            text: qsTr("Finish a game to add it here.")
            Layout.topMargin: -Theme.smallGap
        }
        Cards {
            count: page.games.count

            Repeater {
                model: page.games

                VisitedGame {
                    chosen: entry.rules === root.rules
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    onClicked: {
                        root.rules = entry.rules;
                        column.scrollBy(-column.contentHeight);
                    }
                }
            }
        }
        FigureTiles {
            // A lone figure would look lost, and the stars and badges have said it.
            visible: page.figures.count > 1
            figures: page.figures
            Layout.fillWidth: true
            Layout.topMargin: Theme.smallGap
        }
    }
}
