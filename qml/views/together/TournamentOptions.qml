pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The number of rounds, what becomes of groups, and the order of the tie-breaks.
ColumnLayout {
    id: root

    required property TournamentChoices choices
    property bool showsTieBreaks: true

    spacing: Theme.smallGap
    Layout.fillHeight: false

    SettingRow {
        visible: root.choices.swiss
        label: rounds.label

        Stepper {
            id: rounds

            label: qsTr("Rounds")
            current: root.choices.rounds
            from: root.choices.leastRounds
            to: root.choices.mostRounds
            onPicked: value => root.choices.rounds = value
        }
    }
    ToggleRow {
        visible: root.choices.swiss && root.choices.hasGroups
        label: qsTr("Keep team-mates apart")
        on: root.choices.groupsApart
        onToggled: on => root.choices.groupsApart = on
    }
    SettingRow {
        visible: root.choices.hasGroups
        label: counted.label

        Stepper {
            id: counted

            //: So many of the best players of a school or a team
            label: qsTr("Players who count for a group")
            current: root.choices.countedPerGroup
            to: root.choices.mostCounted
            onPicked: value => root.choices.countedPerGroup = value
        }
    }
    TieBreakOrder {
        visible: root.showsTieBreaks && !root.choices.knockOut
        choices: root.choices
    }
}
