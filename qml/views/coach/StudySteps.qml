import QtQuick
import Sowstone

// Buttons that walk through a study. They point along the moves, which run from the left.
Row {
    id: root

    required property Study study
    property bool reachesEnds: true

    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    IconButton {
        visible: root.reachesEnds
        text: qsTr("Start of the game")
        iconName: "first"
        onClicked: root.study.showPly(0)
    }
    IconButton {
        text: qsTr("Previous move")
        iconName: "back"
        onClicked: root.study.back()
    }
    IconButton {
        text: qsTr("Next move")
        iconName: "next"
        onClicked: root.study.forward()
    }
    IconButton {
        visible: root.reachesEnds
        text: qsTr("Latest move")
        iconName: "last"
        onClicked: root.study.toEnd()
    }
}
