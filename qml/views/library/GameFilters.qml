import QtQuick
import QtQuick.Layouts
import Sowstone

// All that the library can be searched by, but words.
GridLayout {
    id: root

    required property GameCriteria criteria
    required property GameList games
    // What is typed counts once it has stood for a moment, since a search of many games takes one.
    readonly property Timer pause: Timer {
        interval: 250
        onTriggered: root.apply()
    }

    function apply(): void {
        const typed = [player.partial ? "" : player.text, event.text, from.text, until.text, position.text];
        [criteria.player, criteria.event, criteria.from, criteria.until, criteria.position] = typed;
    }

    function reset(): void {
        pause.stop();
        player.text = criteria.player;
        event.text = criteria.event;
        from.text = criteria.from;
        until.text = criteria.until;
        position.text = criteria.position;
    }

    columns: Theme.room < 750 ? 2 : 4
    columnSpacing: Theme.smallGap
    rowSpacing: Theme.smallGap
    Layout.fillHeight: false

    RulesChoice {
        id: chosen

        rules: root.criteria.rules
    }

    PlayerField {
        id: player

        label: qsTr("Player")
        onPicked: root.apply()
        onPartialChanged: root.pause.restart()
        onEdited: root.pause.restart()
    }
    LabelledField {
        id: event

        //: The tournament or occasion at which a game was played
        label: qsTr("Event")
        onEdited: root.pause.restart()
    }
    LabelledField {
        id: from

        //: The earliest date
        label: qsTr("From")
        placeholderText: qsTranslate("JoinView", "For example: %1").arg("2024-03")
        onEdited: root.pause.restart()
    }
    LabelledField {
        id: until

        //: The latest date
        label: qsTr("Until")
        placeholderText: qsTranslate("JoinView", "For example: %1").arg("2025")
        onEdited: root.pause.restart()
    }
    LabelledField {
        id: position

        label: qsTr("Position")
        Layout.columnSpan: 2
        onEdited: root.pause.restart()
    }
    ChoiceButton {
        objectName: "rulesFilter"
        text: root.criteria.rules === "" ? qsTr("All rules") : chosen.title
        choices: root.games.rulesChoices
        Layout.preferredWidth: 1
        Layout.maximumWidth: Infinity
        Layout.alignment: Qt.AlignBottom
        onClicked: root.games.listRules()
        onPicked: rules => root.criteria.rules = rules
    }
    OptionButton {
        label: qsTr("Result")
        choices: [qsTr("Any result"), qsTr("South won"), qsTr("North won"), qsTr("Draw"), qsTr("The player won"), qsTr("The player lost"), qsTr("Unfinished")]
        current: root.criteria.result
        onPicked: index => root.criteria.result = index
    }
    SideButton {
        available: player.text.trim() !== ""
        current: root.criteria.side
        onPicked: index => root.criteria.side = index
    }
    OptionButton {
        label: qsTr("Order")
        choices: [qsTr("By last save"), qsTr("By date of play"), qsTr("By South's name"), qsTr("By North's name"), qsTr("By length")]
        current: root.criteria.order
        onPicked: index => root.criteria.order = index
    }
    AppButton {
        //: Of a list
        text: qsTr("Reverse order")
        iconName: "swap"
        flat: true
        checkable: true
        chosen: root.criteria.reversed
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        onClicked: root.criteria.reversed = !root.criteria.reversed
    }
    AppButton {
        text: qsTr("Clear the search")
        iconName: "close"
        flat: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        onClicked: {
            root.criteria.clear();
            root.reset();
        }
    }
}
