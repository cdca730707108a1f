pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A tournament as it runs: its pairings, where results are entered, and its tables.
View {
    id: root

    required property string tournament
    readonly property TournamentController controller: TournamentController {
        library: App.library
        tournament: root.tournament
        onGameReady: id => root.navigator.game.resume(id)
        onGone: root.close()
        onExported: (file, problem) => App.reportSaving(file, problem)
        onFailed: sentence => App.notice(sentence)
    }
    readonly property bool showsPairings: controller.page === TournamentController.Pairings

    title: controller.name

    actions: [
        Segmented {
            id: pages

            label: root.title
            choices: [qsTr("Pairings"), qsTr("Standings"), qsTr("Cross-table")]
            current: root.controller.page
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            onPicked: index => root.controller.page = index
        },
        MenuButton {
            text: qsTr("Menu")
            iconName: "more"
            iconOnly: true
            flat: true

            AppMenuItem {
                text: qsTr("Save as PDF…")
                onTriggered: prompt.ask(TournamentController.EverythingAsPdf, root.title + ".pdf", "PDF (*.pdf)")
            }
            AppMenuItem {
                text: qsTr("Save this table as CSV…")
                onTriggered: prompt.ask(TournamentController.PageAsCsv, `${root.title} - ${pages.choices[pages.current]}.csv`, "CSV (*.csv)")
            }
            AppMenuItem {
                text: qsTr("Save all its games…")
                onTriggered: prompt.ask(TournamentController.GamesAsRecords, root.title + ".ogn", qsTr("Game records (*.ogn)"))
            }
            AppMenuItem {
                text: qsTr("Take back the last pairings")
                offered: root.controller.canUnpair
                opensGroup: true
                onTriggered: root.controller.unpair()
            }
            AppMenuItem {
                text: qsTr("Delete this tournament")
                opensGroup: !root.controller.canUnpair
                onTriggered: removal.open()
            }
        }
    ]

    FilePrompt {
        id: prompt

        property int what

        function ask(wantedExport: int, name: string, nameFilter: string): void {
            what = wantedExport;
            askToSave(name, nameFilter);
        }

        title: root.title
        onChosen: file => root.controller.exportTo(file, what)
    }
    Announcement {
        text: root.controller.summary
    }

    BodyColumn {
        maximumWidth: root.controller.headings.length > 9 ? Infinity : Theme.px(860)

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.smallGap
            Layout.fillHeight: false
            Layout.topMargin: Theme.smallGap

            Remark {
                text: root.controller.summary
                font.pixelSize: Theme.bodyFont
            }
            RowLayout {
                visible: root.showsPairings
                spacing: Theme.smallGap
                Layout.fillWidth: Theme.narrow

                AppText {
                    text: round.label
                    Accessible.ignored: true
                }
                Stepper {
                    id: round

                    label: qsTr("Round")
                    current: root.controller.round
                    to: root.controller.rounds
                    onPicked: value => root.controller.round = value
                }
                AppButton {
                    visible: root.controller.canPair
                    text: qsTr("Pair the next round")
                    iconName: "next"
                    highlighted: true
                    collapsed: Theme.room < 750
                    onClicked: root.controller.pair()
                }
            }
        }
        Remark {
            text: root.showsPairings ? qsTr("Choose a game to play it here, or to enter its result.") : qsTr("Choose a player to withdraw them, or to bring them back.")
        }
        RowList {
            visible: root.showsPairings
            label: qsTr("Pairings")
            model: root.controller.pairings
            focus: true
            Layout.minimumHeight: Theme.px(150)

            delegate: PairingRow {
                onPlayRequested: root.controller.play(index)
                onResultChosen: result => root.controller.setResult(index, result)
            }
        }
        TournamentTable {
            visible: !root.showsPairings
            controller: root.controller
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Theme.px(150)
            onChosen: entry => {
                withdrawal.entrant = entry.entrant;
                withdrawal.returns = entry.withdrawn;
                withdrawal.title = entry.cells[1];
                withdrawal.open();
            }
        }
    }

    AppDialog {
        id: withdrawal

        property int entrant
        property bool returns

        message: returns ? "" : qsTr("A player who withdraws loses the games that are paired but not played, and is not paired again.")
        acceptText: returns ? qsTr("Bring back") : qsTr("Withdraw")
        onAccepted: root.controller.setWithdrawn(entrant, !returns)
    }
    AppDialog {
        id: removal

        title: qsTr("Delete this tournament")
        message: qsTr("Its pairings and results are lost. The games that were played here stay under Saved games.")
        acceptText: qsTr("Delete")
        dangerous: true
        onAccepted: root.controller.remove()
    }
}
