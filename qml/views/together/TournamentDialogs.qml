import QtQuick
import QtQuick.Layouts
import Sowstone

// What an organiser changes while a tournament runs: its players, its settings, and whether it is there at all.
Item {
    id: root

    required property TournamentController controller
    // The first that an absence is likely to be for.
    readonly property int comingRound: controller.canPair ? controller.rounds + 1 : controller.round

    function admit(): void {
        latecomer.show("", "", "");
    }

    function editEntrant(entrant: int): void {
        const entry = controller.entrantAt(entrant);
        editor.entrant = entrant;
        editor.title = entry.name;
        editor.withdrawn = entry.withdrawn;
        editor.edit(entry);
    }

    function markAbsence(entrant: int, round: int): void {
        absence.ask(entrant, round);
    }

    function configure(): void {
        controller.resetChoices();
        nameField.text = controller.name;
        settings.problem = "";
        settings.open();
    }

    function remove(): void {
        removal.open();
    }

    AbsenceDialog {
        id: absence

        controller: root.controller
    }
    EntrantDialog {
        id: latecomer

        title: qsTr("Add a latecomer")
        message: qsTr("A latecomer plays whoever is free in this round, or else joins in the next.")
        acceptText: qsTr("Add")
        onApplied: settle(root.controller.admit(name, rating, group))
    }
    EntrantDialog {
        id: editor

        property int entrant
        property bool withdrawn

        // What has been typed is kept, whichever button follows.
        function apply(): bool {
            settle(root.controller.correct(entrant, name, rating, group));
            return problem === "";
        }

        onApplied: apply()

        ButtonRow {
            room: editor.availableWidth - 2 * Theme.gap

            AppButton {
                visible: root.controller.swiss && !editor.withdrawn
                text: qsTr("Mark an absence…")
                Layout.fillWidth: true
                onClicked: if (editor.apply()) root.markAbsence(editor.entrant, root.comingRound)
            }
            AppButton {
                text: editor.withdrawn ? qsTr("Bring back") : qsTr("Withdraw")
                Layout.fillWidth: true
                onClicked: if (editor.apply()) root.controller.setWithdrawn(editor.entrant, !editor.withdrawn)
            }
        }
        Remark {
            text: editor.withdrawn ? "" : qsTr("A player who withdraws loses the games that are paired but not played, and is not paired again.")
        }
    }
    AppDialog {
        id: settings

        property string problem

        title: qsTr("Rounds and tie-breaks")
        message: root.controller.over ? qsTr("The tournament is over. Other tie-breaks may change its winner.") : ""
        applies: true
        onApplied: {
            problem = root.controller.configure(nameField.text);
            if (problem === "") {
                close();
            }
        }

        LabelledField {
            id: nameField

            label: qsTr("Name")
            onAccepted: settings.submit()
        }
        TournamentOptions {
            choices: root.controller.choices
        }
        Problem {
            text: settings.problem
        }
    }
    AppDialog {
        id: removal

        title: qsTr("Delete this tournament")
        message: qsTr("Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.")
        acceptText: qsTr("Delete")
        dangerous: true
        onAccepted: root.controller.remove()
    }
}
