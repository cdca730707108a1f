import QtQuick
import QtQuick.Layouts
import Sowstone

// Seats people of this machine at a position from someone else's game.
AppDialog {
    id: root

    // The window's board, where play goes on.
    required property GameController target
    property BoardPresenter shown
    property bool playsSouth: true
    property bool againstComputer: true
    property int level: 3
    readonly property PlayerChoice lastComputer: PlayerChoice {
        player: Profiles.computer
    }
    readonly property PlayerChoice computer: PlayerChoice {
        rules: root.shown?.rules ?? "kalah"
        player: "cpu:" + root.level
    }

    function ask(board: BoardPresenter): void {
        shown = board;
        playsSouth = board.southToMove;
        level = lastComputer.level || level;
        own.name = Profiles.current;
        companion.name = Profiles.companion;
        problem.text = "";
        open();
    }

    title: qsTr("Who plays from here?")
    acceptText: qsTr("Play")
    applies: true
    onApplied: {
        const other = againstComputer ? computer.player : companion.name;
        problem.text = target.playOnFrom(shown, playsSouth ? own.name : other, playsSouth ? other : own.name);
        if (problem.text === "") {
            close();
        }
    }

    PersonButton {
        id: own

        label: qsTr("Player")
        Layout.fillWidth: true
        onPicked: chosen => name = chosen
    }
    Segmented {
        label: qsTr("Your side")
        choices: [qsTr("As South"), qsTr("As North")]
        current: root.playsSouth ? 0 : 1
        Layout.fillWidth: true
        onPicked: index => root.playsSouth = index === 0
    }
    Segmented {
        label: qsTr("Opponent")
        choices: [qsTr("Against the computer"), qsTr("Against a person")]
        current: root.againstComputer ? 0 : 1
        Layout.fillWidth: true
        onPicked: index => root.againstComputer = index === 0
    }
    RowLayout {
        visible: root.againstComputer

        Avatar {
            character: root.computer.opponent.picture
            size: Theme.controlHeight
        }
        AppText {
            objectName: "opponent"
            text: root.computer.opponent.name
            font.bold: true
            Layout.fillWidth: true
        }
        AppText {
            id: levelLabel

            text: qsTr("Level")
        }
        Stepper {
            label: levelLabel.text
            current: root.level
            to: root.lastComputer.maxLevel
            onPicked: value => root.level = value
        }
    }
    PersonButton {
        id: companion

        visible: !root.againstComputer
        label: qsTr("Opponent")
        Layout.fillWidth: true
        onPicked: chosen => name = chosen
    }
    Problem {
        id: problem
    }
}
