pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

View {
    id: root

    // Empty for those played last.
    required property string firstRules
    readonly property bool bare: standings.rows.count + standings.unrated.count === 0

    function exportTo(file: url, format: int): void {
        const problem = standings.exportTo(file, format);
        if (problem === "") {
            App.inform(qsTr("The leaderboard has been exported."));
        } else {
            App.notice(problem);
        }
    }

    title: qsTr("Leaderboard")

    actions: [
        ChoiceButton {
            text: standings.rulesTitle
            choices: standings.rulesChoices
            Accessible.name: qsTr("Rules: %1").arg(text)
            onPicked: value => standings.rules = value
        },
        OptionButton {
            text: qsTr("Players")
            iconName: "person"
            collapsed: root.crowded
            choices: Profiles.names
            Layout.fillWidth: false
            Layout.preferredWidth: implicitWidth
            onPicked: index => root.navigator.openPlayer(Profiles.names[index], "")
        },
        MenuButton {
            visible: list.count > 0
            text: qsTr("Export")
            iconName: "export"
            collapsed: root.crowded

            AppMenuItem {
                text: qsTr("For a spreadsheet (CSV)…")
                onTriggered: exporter.ask(LeaderboardTable.Csv, "leaderboard.csv", qsTr("Spreadsheets (*.csv)"))
            }
            AppMenuItem {
                text: qsTr("As plain text…")
                onTriggered: exporter.ask(LeaderboardTable.PlainText, "leaderboard.txt", qsTr("Text files (*.txt)"))
            }
        }
    ]

    LeaderboardTable {
        id: standings

        library: App.library
        rules: root.firstRules
    }

    FilePrompt {
        id: exporter

        property int format

        function ask(wantedFormat: int, name: string, nameFilter: string): void {
            format = wantedFormat;
            list.forceActiveFocus(); // to return to, since the menu is about to go
            askToSave(name, nameFilter);
        }

        title: qsTr("Export the leaderboard")
        onChosen: file => root.exportTo(file, format)
    }

    BodyColumn {
        maximumWidth: Theme.px(1120)
        anchors.topMargin: -inset
        visible: !root.bare
        spacing: Theme.px(4)

        StandingHeadings {
            id: headings

            visible: list.count > 0
            table: standings
            room: Math.min(root.width - 2 * Theme.margin, Theme.px(1120)) - 2 * Theme.gap - Theme.space(12)
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap + Theme.space(12)
        }
        RowList {
            id: list

            label: root.title
            model: standings.rows
            visible: count > 0
            focus: count > 0
            Layout.minimumHeight: Math.min(Layout.maximumHeight, Theme.px(150))
            Layout.preferredHeight: Math.min(Layout.maximumHeight, 0.5 * root.height)
            Layout.maximumHeight: count * (Theme.px(40) + 2 * Theme.smallGap)

            delegate: StandingRow {
                widths: headings.widths
                onClicked: root.navigator.openPlayer(entry.name, standings.rules)
            }
        }
        Remark {
            visible: list.count > 0
            text: qsTr("A rating with “≈” is still settling. Games with an undo or a hint do not count.")
            horizontalAlignment: Text.AlignHCenter
            Layout.topMargin: Theme.px(4)
        }

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.gap
            Layout.topMargin: Theme.gap

            TallyList {
                visible: rows.count > 0
                title: qsTr("Family games, and games with help")
                rows: standings.unrated
                Layout.fillHeight: !Theme.narrow || standings.rivalries.count === 0
                Layout.preferredWidth: 1
            }

            TallyList {
                visible: rows.count > 0
                title: qsTr("Head to head, in all games")
                rows: standings.rivalries
                Layout.preferredWidth: 1
            }
        }

        Item {
            visible: standings.unrated.count + standings.rivalries.count === 0
            Layout.fillHeight: true
        }
    }

    Loading {
        waiting: !standings.loaded
    }
    EmptyState {
        anchors.fill: parent
        visible: standings.loaded && root.bare
        scene: "leaderboard"
        title: qsTr("First place is open")
        message: qsTr("Finish a game of %1 under your name, without an undo or a hint, and it is yours.")
            .arg(standings.rulesTitle)
        onTriggered: root.navigator.leaveForHome()
    }
}
