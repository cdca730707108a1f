import QtQuick
import QtQuick.Layouts
import Sowstone

// A game's result by its stones. Who has more wins, unless the organiser says otherwise.
AppDialog {
    id: root

    required property TournamentController controller
    readonly property list<int> results: [TournamentController.SouthWon, TournamentController.Draw, TournamentController.NorthWon]
    property int row
    property int chosen
    property string problem

    signal entered

    function ask(row: int, game: pairingEntry): void {
        root.row = row;
        title = qsTr("Board %1").arg(game.board);
        south.label = game.south;
        north.label = game.north;
        south.text = game.southStones;
        north.text = game.northStones;
        chosen = game.result;
        problem = "";
        open();
    }

    function count(): void {
        chosen = controller.resultByStones(south.text, north.text);
    }

    message: qsTr("Stones")
    applies: true
    firstField: south
    onApplied: {
        problem = controller.setStones(row, chosen, south.text, north.text);
        if (problem === "") {
            close();
            entered();
        }
    }

    RowLayout {
        spacing: Theme.smallGap

        LabelledField {
            id: south

            onEdited: root.count()
            onAccepted: north.typeOver()
        }
        LabelledField {
            id: north

            onEdited: root.count()
            onAccepted: root.submit()
        }
    }
    Segmented {
        label: qsTr("Result")
        choices: [qsTr("%1 wins").arg(south.label), qsTr("Draw"), qsTr("%1 wins").arg(north.label)]
        current: Array.from(root.results).indexOf(root.chosen)
        Layout.fillWidth: true
        onPicked: index => root.chosen = root.results[index]
    }
    Problem {
        text: root.problem
    }
}
