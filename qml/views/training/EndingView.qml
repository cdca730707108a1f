import QtQuick
import Sowstone

// Win an ending against the best defence.
TrainingView {
    id: root

    required property string rules
    // Without one, endings are found.
    required property string position
    readonly property EndingPractice practice: EndingPractice {
        learner: Profiles.current
    }

    training: practice
    title: qsTr("Won endings")
    againText: position === "" ? qsTr("Another ending") : qsTr("Start again")
    onAgainRequested: practice.begin(rules, position)
    Component.onCompleted: againRequested()
}
