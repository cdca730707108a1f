import QtQuick
import Sowstone

// Win an ending against the best defence.
TrainingView {
    id: root

    required property gameSnapshot subject
    // Endings are found under the rules of `subject`. Otherwise it is the ending.
    required property bool finds
    readonly property EndingPractice practice: EndingPractice {
        learner: Profiles.current
    }

    training: practice
    title: qsTr("Won endings")
    againText: finds ? qsTr("Another ending") : practice.declined ? qsTr("Back") : qsTr("Start again")
    againIcon: !finds && practice.declined ? "back" : "restart"
    onAgainRequested: finds ? practice.find(subject) : practice.declined ? close() : practice.begin(subject)
    Component.onCompleted: againRequested()
}
