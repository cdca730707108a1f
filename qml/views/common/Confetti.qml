pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Falls once whenever `due` becomes true, unless the player wants no motion.
Item {
    id: root

    property bool due: false
    property real progress: 0
    readonly property list<color> colours: [Theme.gainMark, Theme.northMark, Theme.hintMark, Theme.landingMark, Theme.badgeText]

    objectName: "confetti"
    visible: fall.running
    onDueChanged: fall.running = due && App.pace > 0 && !App.settings.reducedMotion

    NumberAnimation {
        id: fall

        target: root
        property: "progress"
        from: 0
        to: 1
        duration: 2600
    }

    Repeater {
        model: fall.running ? 70 : 0

        Rectangle {
            required property int index
            readonly property real across: Math.random()
            readonly property real speed: 1 + Math.random()
            readonly property real lag: 0.6 * Math.random()

            x: across * root.width + Theme.space(30) * Math.sin(9 * root.progress * speed + index)
            y: (1.7 * speed * root.progress - lag - 0.03) * root.height
            width: Theme.space(13)
            height: Theme.space(7)
            rotation: 37 * index + 700 * speed * root.progress
            color: root.colours[index % root.colours.length]
            antialiasing: true
        }
    }
}
