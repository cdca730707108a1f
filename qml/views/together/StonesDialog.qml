import QtQuick
import QtQuick.Layouts
import Sowstone

// The result of the game at a sheet's cursor, by its stones. Who has more wins, unless the organiser says otherwise.
AppDialog {
    id: root

    required property ResultSheet sheet
    readonly property list<int> results: [ResultSheet.SouthWon, ResultSheet.Draw, ResultSheet.NorthWon]
    property int chosen
    property string problem

    function ask(): void {
        const game = sheet.current;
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
        chosen = sheet.resultByStones(south.text, north.text);
        problem = "";
    }

    message: qsTr("Stones")
    applies: true
    firstField: south
    onApplied: {
        const doubt = sheet.doubtOfStones(south.text, north.text);
        problem = doubt !== "" && doubt !== problem ? doubt : sheet.enterStones(chosen, south.text, north.text);
        if (problem === "") {
            close();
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
