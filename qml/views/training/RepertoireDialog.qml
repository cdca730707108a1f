import QtQuick
import QtQuick.Layouts
import Sowstone

// Adds the moves that lead to the position on a board to a repertoire of whoever is playing.
AppDialog {
    id: root

    required property BoardPresenter board
    readonly property RepertoireList repertoire: RepertoireList {
        profiles: root.visible ? Profiles : null
        rules: root.board.rules
    }
    property bool withSequel: false

    function ask(): void {
        // One stops after one's own move.
        repertoire.south = repertoire.southMovedLast(board);
        withSequel = board.ply === 0;
        problem.text = "";
        open();
    }

    title: qsTr("Add to the repertoire of %1").arg(Profiles.current)
    message: qsTr("The moves up to here are added. You will be asked for those of your side, less often as you learn them.")
    acceptText: qsTr("Add")
    applies: true
    onApplied: {
        problem.text = repertoire.add(board, withSequel);
        if (problem.text === "") {
            App.inform(qsTr("Added to your repertoire. Positions in it: %L1").arg(repertoire.entry.positions));
            close();
        }
    }

    Segmented {
        label: qsTr("Your side")
        choices: [qsTr("As South"), qsTr("As North")]
        current: root.repertoire.south ? 0 : 1
        Layout.fillWidth: true
        onPicked: index => root.repertoire.south = index === 0
    }
    ToggleRow {
        label: qsTr("Also the moves and variations that follow")
        on: root.withSequel
        onToggled: on => root.withSequel = on
    }
    Problem {
        id: problem
    }
}
