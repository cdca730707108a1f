import QtQuick
import Sowstone

// What makes a game gentle, in one place: no rating, free hints and a head start.
Section {
    id: root

    required property GameSetup setup
    // What the two seats are called.
    required property var names
    // Whether one seat is the computer's, so that the coach would help the other.
    required property bool coached
    property bool wanted: false
    property bool helpsSouth: true
    property int stones: 0

    onWantedChanged: setup.kind = wanted ? GameSetup.Family : GameSetup.Standard

    Binding {
        target: root.setup
        property: "headStart"
        value: !root.wanted ? 0 : root.helpsSouth ? root.stones : -root.stones
    }

    ToggleRow {
        label: qsTr("Family game")
        detail: root.coached ? qsTr("The coach helps you. Hints and undos are free, and nobody is rated.") : qsTr("Hints and undos are free, and nobody is rated.")
        on: root.wanted
        onToggled: on => root.wanted = on
    }
    SettingRow {
        id: amount

        visible: root.wanted && root.setup.position === "" && root.setup.largestHeadStart > 0
        label: qsTr("Head start")
        detail: Words.forPieces(root.setup.rules, qsTr("A child or a beginner starts with this many of the other player's stones."))

        Stepper {
            label: amount.label
            current: Math.min(root.stones, root.setup.largestHeadStart)
            from: 0
            to: root.setup.largestHeadStart
            onPicked: value => root.stones = value
        }
    }
    ChoiceRow {
        visible: amount.visible
        //: Who gets a head start
        label: qsTr("For")
        choices: root.names
        current: root.helpsSouth ? 0 : 1
        onPicked: index => root.helpsSouth = index === 0
    }
}
