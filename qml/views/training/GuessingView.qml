import QtQuick
import Sowstone

// Guess the moves that one side made in a game.
TrainingView {
    id: root

    required property gameSnapshot subject
    required property bool south
    readonly property MoveGuessing guessing: MoveGuessing {}

    training: guessing
    title: qsTr("Guess the moves")
    againText: qsTr("Start again")
    onAgainRequested: guessing.begin(subject, south)
    Component.onCompleted: againRequested()
}
