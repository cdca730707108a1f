pragma ComponentBehavior: Bound

import QtQuick
import Sowstone

// The two answers to a `MovePicker`'s question, on the two rims of the pit that it is about, so that they hide
// neither its stones nor its neighbours'; or on either side of a board whose pits are too small for that. It fills the wood.
Item {
    id: root

    required property MovePicker picker
    required property real unit
    required property int tilt
    // What the answer that is pointed at would do, for a screen reader.
    property string preview
    // The free width on each side of the wood.
    property real sideRoom: 0
    readonly property bool beside: tilt === 0 && 0.38 * unit < Theme.space(26) && sideRoom >= Theme.controlHeight + Theme.gap

    component Answer: Pressable {
        id: answer

        required property int side
        // A finger is resting on it, to see the move and not to play it.
        property bool held: false
        readonly property string iconName: root.picker.icons[side]
        // A sowing turns back only to capture.
        readonly property bool turnsBack: iconName === "undo" || iconName === "redo"
        readonly property bool hinted: root.picker.hintedAnswer === side
        readonly property bool pointed: visible && (hovered || held || activeFocus)
        readonly property int reach: Math.floor(0.56 * root.unit)

        objectName: "answer" + side
        // The pit's middle, where the pointer has just clicked, belongs to neither.
        x: root.beside ? (side === 0 ? -width - Theme.gap : root.width + Theme.gap)
            : Math.round(root.picker.spot.x * root.unit) + (side === 0 ? -reach : reach - width)
        y: Math.round(root.picker.spot.y * root.unit - height / 2)
        width: root.beside ? Theme.controlHeight : Math.round(Math.min(reach - 3, Math.max(0.38 * root.unit, Theme.space(26))))
        height: root.beside ? width : Math.round(0.88 * root.unit)
        text: root.picker.answers[side]
        Accessible.description: (hinted ? qsTr("Hint") + ". " : "") + (pointed ? root.preview : root.picker.spokenQuestion)
        onPointedChanged: root.picker.pointedAnswer = pointed ? side : root.picker.pointedAnswer === side ? -1 : root.picker.pointedAnswer
        onPressAndHold: held = true
        onReleased: held = false
        onClicked: root.picker.answer(side)

        Sign {
            id: disc

            anchors.centerIn: parent
            width: answer.width
            // An arrow points along the row, and a house stays upright.
            rotation: name === "house" ? root.tilt : 0
            name: answer.iconName
            color: answer.hinted ? Theme.hintMark : answer.pointed ? Theme.landingMark : answer.turnsBack ? Theme.gainMark : Theme.badgeText
            border.color: Theme.textOnMark

            FocusRing { holder: answer }
        }
        Sign {
            objectName: "hintedAnswer"
            anchors { horizontalCenter: disc.horizontalCenter; verticalCenter: disc.top }
            anchors.verticalCenterOffset: -height / 4
            width: 0.6 * disc.width
            rotation: root.tilt
            name: answer.hinted ? "bulb" : ""
            color: Theme.hintMark
            border.color: Theme.textOnMark
        }
        Tip {
            anchors.fill: parent
            visible: answer.pointed && !root.picker.asksDirection
            text: answer.text
        }
    }

    visible: picker.asking

    Announcement {
        text: root.picker.spokenQuestion
    }
    Answer {
        side: 0
    }
    Answer {
        side: 1
    }
}
