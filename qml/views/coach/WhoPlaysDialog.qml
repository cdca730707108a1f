import QtQuick
import QtQuick.Layouts
import Sowstone

// Seats people of this machine at a position from someone else's game.
AppDialog {
    id: root

    // The window's board, where play goes on.
    required property GameController target
    property GameController shown
    property bool playsSouth: true
    property bool againstComputer: true
    property int level: 3
    readonly property PlayerChoice lastComputer: PlayerChoice {
        player: App.settings.computer
    }

    function ask(board: GameController): void {
        shown = board;
        playsSouth = board.southToMove;
        level = lastComputer.level || level;
        ownName.text = App.settings.person;
        otherName.text = App.settings.companion;
        problem.text = "";
        open();
    }

    title: qsTr("Who plays from here?")
    acceptText: qsTr("Play")
    onAccepted: {
        const other = againstComputer ? "cpu:" + level : otherName.text;
        problem.text = target.playOnFrom(shown, playsSouth ? ownName.text : other, playsSouth ? other : ownName.text);
        if (problem.text !== "") {
            open();
        }
    }

    NameField {
        id: ownName

        placeholderText: qsTr("Your name")
        Layout.fillWidth: true
        Accessible.name: placeholderText
        onPicked: name => text = name
        onAccepted: root.accept()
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

        AppText {
            id: levelLabel

            text: qsTr("Level")
            Layout.fillWidth: true
        }
        Stepper {
            label: levelLabel.text
            value: root.level
            to: root.lastComputer.levels.count
            onPicked: value => root.level = value
        }
    }
    NameField {
        id: otherName

        visible: !root.againstComputer
        placeholderText: qsTr("Opponent")
        Layout.fillWidth: true
        Accessible.name: placeholderText
        onPicked: name => text = name
        onAccepted: root.accept()
    }
    AppText {
        id: problem

        visible: text !== ""
        color: Theme.warning
        wrapMode: Text.Wrap
        Layout.fillWidth: true
        onTextChanged: sentence => App.announce(sentence)
    }
}
