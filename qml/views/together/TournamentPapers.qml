import QtQuick
import Sowstone

// The menu of what can be saved of a tournament, to print or for other programs.
MenuButton {
    id: root

    required property TournamentController controller
    // Of the table that is shown.
    property string pageTitle
    property int kind
    readonly property string roundTitle: qsTr("Round %1").arg(controller.round)
    readonly property TournamentFiles files: TournamentFiles {
        controller: root.controller
        onSaved: (file, problem) => App.reportSaving(file, problem)
    }
    readonly property FilePrompt prompt: FilePrompt {
        parent: root
        title: root.controller.name
        onChosen: file => root.files.save(file, root.kind)
    }

    // `ending` follows the tournament's name in the file's.
    function ask(wanted: int, ending: string, nameFilter: string): void {
        kind = wanted;
        // Arabic has marks of direction around its numbers.
        prompt.askToSave(controller.name + ending.replace(/[\u200e\u200f\u2066-\u2069]/g, ""), nameFilter);
    }

    text: qsTr("Print or save")
    iconName: "export"
    iconOnly: true
    flat: true

    AppMenuItem {
        text: qsTr("This round's pairings as PDF…")
        onTriggered: root.ask(TournamentFiles.RoundAsPdf, ` - ${root.roundTitle}.pdf`, "PDF (*.pdf)")
    }
    AppMenuItem {
        text: qsTr("This round's result slips as PDF…")
        onTriggered: root.ask(TournamentFiles.Slips, ` - ${root.roundTitle} - ` + qsTr("Result slips") + ".pdf", "PDF (*.pdf)")
    }
    AppMenuItem {
        text: qsTr("Certificates as PDF…")
        offered: root.controller.over
        onTriggered: root.ask(TournamentFiles.Certificates, " - " + qsTr("Certificates") + ".pdf", "PDF (*.pdf)")
    }
    AppMenuItem {
        text: qsTr("All tables as PDF…")
        onTriggered: root.ask(TournamentFiles.EverythingAsPdf, ".pdf", "PDF (*.pdf)")
    }
    AppMenuItem {
        text: qsTr("Save this table as CSV…")
        opensGroup: true
        onTriggered: root.ask(TournamentFiles.PageAsCsv, ` - ${root.pageTitle}.csv`, "CSV (*.csv)")
    }
    AppMenuItem {
        text: qsTr("Save as TRF…")
        onTriggered: root.ask(TournamentFiles.Report, ".trf", "TRF (*.trf)")
    }
    AppMenuItem {
        text: qsTr("Save all its games…")
        onTriggered: root.ask(TournamentFiles.GamesAsRecords, ".ogn", qsTr("Game records (*.ogn)"))
    }
}
