pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

View {
    id: root

    property alias rules: standings.rules

    signal playerChosen(name: string, rules: string)
    signal newGameRequested
    signal confirmed(sentence: string)
    signal failed(sentence: string)

    function exportTo(file: url, format: int): void {
        const problem = standings.exportTo(file, format);
        if (problem === "") {
            confirmed(qsTr("The leaderboard has been exported."));
        } else {
            failed(problem);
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
        ChoiceButton {
            visible: standings.players.count > 0
            text: qsTr("Players")
            iconName: "person"
            collapsed: root.crowded
            choices: standings.players
            onPicked: value => root.playerChosen(value, "")
        },
        AppButton {
            visible: list.count > 0
            text: qsTr("Export")
            iconName: "export"
            collapsed: root.crowded
            Accessible.role: Accessible.ButtonMenu
            onClicked: formats.open()

            AppMenu {
                id: formats

                AppMenuItem {
                    text: qsTr("For a spreadsheet (CSV)…")
                    onTriggered: exporter.ask(LeaderboardTable.Csv, "leaderboard.csv", qsTr("Spreadsheets (*.csv)"))
                }
                AppMenuItem {
                    text: qsTr("As plain text…")
                    onTriggered: exporter.ask(LeaderboardTable.PlainText, "leaderboard.txt", qsTr("Text files (*.txt)"))
                }
            }
        }
    ]

    LeaderboardTable {
        id: standings

        library: App.library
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

    ColumnLayout {
        anchors { top: parent.top; bottom: parent.bottom; horizontalCenter: parent.horizontalCenter }
        width: Math.min(parent.width, Theme.px(1120))
        visible: list.count > 0
        spacing: Theme.px(4)

        StandingHeadings {
            id: headings

            table: standings
            room: Math.min(root.width - 2 * Theme.margin, Theme.px(1120)) - 2 * Theme.gap - Theme.space(12)
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap + Theme.space(12)
        }
        RowList {
            id: list

            label: root.title
            model: standings.rows
            focus: count > 0
            Layout.fillWidth: true
            Layout.fillHeight: true

            delegate: StandingRow {
                widths: headings.widths
                onClicked: root.playerChosen(entry.name, standings.rules)
            }
        }
        AppText {
            text: qsTr("A rating with “?” is still settling. Games with an undo or a hint do not count.")
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
            Layout.topMargin: Theme.px(4)
        }
    }

    Loading {
        waiting: !standings.loaded
    }
    EmptyState {
        anchors.centerIn: parent
        visible: standings.loaded && list.count === 0
        iconName: "trophy"
        title: qsTr("First place is open")
        message: qsTr("Finish a game of %1 under your name, without an undo or a hint, and it is yours.")
            .arg(standings.rulesTitle)
        onPlayRequested: root.newGameRequested()
    }
}
