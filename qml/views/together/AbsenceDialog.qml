import QtQuick
import QtQuick.Layouts
import Sowstone

// Whether a player is there for one round.
AppDialog {
    id: root

    required property TournamentController controller
    property int round: 1
    property int attendance
    property string problem

    // `entrant` is -1 until the organiser has chosen.
    function ask(entrant: int, round: int): void {
        player.entrant = -1;
        player.entrant = entrant;
        root.round = round;
        attendance = controller.attendance(entrant, round) || TournamentController.Absent;
        problem = "";
        open();
    }

    title: qsTr("Absence")
    message: qsTr("An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.")
    applies: true
    acceptable: player.entrant >= 0
    onApplied: {
        problem = controller.setAttendance(player.entrant, round, attendance);
        if (problem === "") {
            close();
            App.inform(Words.dotted([controller.entrantAt(player.entrant).name, qsTr("Round %1").arg(round), kinds.choices[attendance]]));
        }
    }

    EntrantChoice {
        id: player

        controller: root.controller
        label: qsTr("Player")
        nobodyText: qsTr("Choose a player")
    }
    SettingRow {
        label: rounds.label

        Stepper {
            id: rounds

            label: qsTr("Round")
            current: root.round
            to: root.controller.roundsInAll
            onPicked: value => root.round = value
        }
    }
    Segmented {
        id: kinds

        label: root.title
        // As `TournamentController.Attendance`.
        //: A player is there for a round
        choices: [qsTr("Present"), qsTr("Absent"), qsTr("Absent, ½ point")]
        current: root.attendance
        Layout.fillWidth: true
        onPicked: index => root.attendance = index
    }
    Problem {
        text: root.problem
    }
}
