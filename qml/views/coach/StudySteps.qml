import QtQuick
import Sowstone

// Buttons that walk through a study. They point along the moves, which run from the left.
Row {
    id: root

    required property Study study
    property bool reachesEnds: true

    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    component Step: AppButton {
        iconOnly: true
        flat: true
    }

    Step {
        visible: root.reachesEnds
        text: qsTr("Start of the game")
        iconName: "first"
        onClicked: root.study.showPly(0)
    }
    Step {
        text: qsTr("Previous move")
        iconName: "back"
        onClicked: root.study.back()
    }
    Step {
        text: qsTr("Next move")
        iconName: "next"
        onClicked: root.study.forward()
    }
    Step {
        visible: root.reachesEnds
        text: qsTr("Latest move")
        iconName: "last"
        onClicked: root.study.toEnd()
    }
}
