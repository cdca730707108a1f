import QtQuick
import Sowstone

// The positions of a repertoire that are due.
TrainingView {
    id: root

    required property string rules
    required property bool south
    readonly property RepertoireDrill drill: RepertoireDrill {
        profiles: Profiles
    }

    training: drill
    title: qsTr("Repertoire")
    againText: qsTr("Start again")
    onAgainRequested: drill.begin(rules, south)
    Component.onCompleted: againRequested()
}
