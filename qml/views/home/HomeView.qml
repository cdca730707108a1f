import QtQuick
import QtQuick.Layouts
import Sowstone

// The first view: the game of the moment, and the things to do with it.
Page {
    id: root

    property alias showsPicture: featured.showsPicture
    readonly property string rules: App.settings.lastRules

    signal resumeRequested(id: real)
    signal computerRequested
    signal newGameRequested(withFriend: bool)
    signal rulesRequested
    // A `Navigator.Course`, and a `Navigator.Route`.
    signal courseRequested(kind: int, rules: string)
    signal viewRequested(route: int)
    signal menuRequested(button: Item)

    takesLetters: true

    LastGame {
        id: last

        library: App.library
    }

    PlayerChoice {
        id: computer

        player: App.settings.computer
    }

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
                text: "Sowstone"
                font.pixelSize: Theme.titleFont
                font.bold: true
                Layout.fillWidth: true
                Accessible.role: Accessible.Heading
            }
            AppButton {
                text: qsTr("Progress")
                iconName: "star"
                flat: true
                collapsed: header.crowded
                onClicked: root.viewRequested(Navigator.Progress)
            }
            AppButton {
                text: qsTr("Leaderboard")
                iconName: "trophy"
                flat: true
                collapsed: header.crowded
                onClicked: root.viewRequested(Navigator.Leaderboard)
            }
            AppButton {
                text: qsTr("Games")
                iconName: "history"
                flat: true
                collapsed: header.crowded
                onClicked: root.viewRequested(Navigator.Games)
            }
            AppButton {
                text: qsTr("Settings")
                iconName: "settings"
                flat: true
                collapsed: header.crowded
                onClicked: root.viewRequested(Navigator.Settings)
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

        // With large text the things to do come first, and the whole view scrolls.
        GridLayout {
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            Layout.preferredHeight: Layout.maximumHeight
            Layout.maximumHeight: Math.max(implicitHeight, Theme.px(Theme.portrait ? 940 : 540))

            FeaturedGame {
                id: featured

                rules: root.rules
                Layout.row: Theme.narrow && !Theme.portrait ? 1 : 0
                Layout.column: 0
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.minimumHeight: implicitHeight
                onGalleryRequested: root.viewRequested(Navigator.Gallery)
                onRulesRequested: root.rulesRequested()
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
                    onClicked: root.resumeRequested(last.gameId)
                }
                HomeTile {
                    text: qsTr("Play the computer")
                    detail: computer.strength + (App.settings.clock === "" ? "" : " · " + Words.clock(App.settings.clock))
                    iconName: "play"
                    highlighted: true
                    focus: true
                    onClicked: root.computerRequested()
                }
                HomeTile {
                    text: qsTr("Play a friend")
                    detail: qsTr("At this screen, or on two machines.")
                    iconName: "people"
                    tint: Theme.northInk
                    onClicked: root.newGameRequested(true)
                }
                HomeTile {
                    text: Learning.offersLesson ? qsTr("New to mancala?") : qsTr("Learn")
                    detail: Learning.offersLesson ? qsTr("Learn in a few moves.") : qsTr("Lessons and puzzles.")
                    iconName: "bulb"
                    tint: Theme.good
                    onClicked: root.courseRequested(Learning.offersLesson ? Navigator.Lesson : Navigator.Catalogue, root.rules)
                }
                HomeTile {
                    text: qsTr("Today's puzzle")
                    detail: Learning.streak > 0 ? qsTr("%n day(s) in a row", "", Learning.streak) : qsTr("A new one every day.")
                    iconName: Learning.dailySolved ? "check" : "calendar"
                    tint: Theme.landing
                    Accessible.description: Learning.dailySolved ? qsTr("Solved!") + " " + detail : detail
                    onClicked: root.courseRequested(Navigator.Daily, root.rules)
                }
                AppButton {
                    text: qsTr("Set up a game")
                    iconName: "pencil"
                    flat: true
                    Layout.fillWidth: true
                    Accessible.description: qsTr("Opponent, house rules and clock")
                    onClicked: root.newGameRequested(false)
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
