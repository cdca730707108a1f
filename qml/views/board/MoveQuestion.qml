pragma ComponentBehavior: Bound

import QtQuick
import Sowstone

// The two answers to a `MovePicker`'s question, one on each side of the chosen pit. It fills the wood.
Item {
    id: root

    required property MovePicker picker
    required property real unit
    required property int tilt
    // What the answer that is pointed at would do, for a screen reader.
    property string preview
    // From the pit's centre to each answer, and how far both give way to stay on the board.
    readonly property real gap: 0.5 * unit
    readonly property real centre: picker.spot.x * unit
    readonly property real shift: Math.max(0, leftAnswer.width + gap - centre) - Math.max(0, centre + gap + rightAnswer.width - width)

    component Answer: AppButton {
        id: answer

        required property int side
        // A finger is resting on it, to see the move and not to play it.
        property bool held: false
        readonly property bool hinted: root.picker.hintedAnswer === side
        readonly property bool pointed: visible && (hovered || held || activeFocus)

        objectName: "answer" + side
        y: root.picker.spot.y * root.unit - height / 2
        height: Math.max(root.picker.asksDirection ? Theme.controlHeight : implicitHeight, 0.5 * root.unit)
        rotation: root.picker.asksDirection ? 0 : root.tilt
        width: root.picker.asksDirection ? Math.max(Theme.controlHeight, 0.5 * root.unit) : Math.min(implicitWidth, 0.4 * root.width)
        text: root.picker.answers[side]
        iconName: root.picker.icons[side]
        iconOnly: root.picker.asksDirection
        highlighted: true
        Accessible.description: (hinted ? qsTr("Hint") + ". " : "") + (pointed ? root.preview : root.picker.question)
        onPointedChanged: root.picker.pointedAnswer = pointed ? side : root.picker.pointedAnswer === side ? -1 : root.picker.pointedAnswer
        onPressAndHold: held = true
        onReleased: held = false
        onClicked: root.picker.answer(side)

        Rectangle {
            objectName: "hintedAnswer"
            anchors { horizontalCenter: parent.horizontalCenter; verticalCenter: parent.top }
            anchors.verticalCenterOffset: -Theme.px(6)
            visible: answer.hinted
            width: Theme.px(26)
            height: width
            radius: width / 2
            color: Theme.hintMark
            border.color: Theme.textOnMark

            Icon {
                anchors { fill: parent; margins: Theme.px(4) }
                name: "bulb"
                color: Theme.textOnMark
            }
        }
    }

    visible: picker.asking

    Announcement {
        text: root.picker.question
    }
    // The choice may come in a pit that the move has yet to reach.
    Rectangle {
        visible: !root.picker.asksDirection
        x: root.centre - width / 2
        y: root.picker.spot.y * root.unit - height / 2
        width: 0.9 * root.unit
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.accent
        border.width: 0.07 * root.unit
    }
    Answer {
        id: leftAnswer

        side: 0
        x: root.centre + root.shift - root.gap - width
    }
    Answer {
        id: rightAnswer

        side: 1
        x: root.centre + root.shift + root.gap
    }
}
