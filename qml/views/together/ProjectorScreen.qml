pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A tournament for a whole room, sized by its own width and height. Sheets turn by themselves.
FocusScope {
    id: root

    required property string tournament
    readonly property Projector projector: Projector {
        library: App.library
        tournament: root.tournament
        capacity: root.width > root.height ? 24 : 18
        onGone: root.closeRequested()
    }
    readonly property real unit: Math.min(width / 1280, height / 720)
    readonly property bool celebrates: projector.slide === Projector.Winners

    signal closeRequested

    Keys.onLeftPressed: projector.current += App.rightToLeft ? 1 : -1
    Keys.onRightPressed: projector.current += App.rightToLeft ? -1 : 1
    Keys.onSpacePressed: RoundTimer.toggle()
    Keys.onPressed: event => {
        const turns = { [Qt.Key_Down]: 1, [Qt.Key_PageDown]: 1, [Qt.Key_Up]: -1, [Qt.Key_PageUp]: -1 };
        event.accepted = event.key in turns;
        if (event.accepted) {
            projector.sheet += turns[event.key];
            turning.restart();
        }
    }
    Accessible.role: Accessible.Pane
    Accessible.name: projector.name

    Timer {
        id: turning

        interval: 12000
        repeat: true
        running: root.visible && root.projector.sheets > 1
        onTriggered: ++root.projector.sheet
    }
    Connections {
        target: RoundTimer
        enabled: root.visible

        function onRanOut(): void {
            Sounds.play("end");
            App.announce(qsTr("Time is up"));
        }
    }

    Item {
        id: header

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Math.max(Theme.margin, 30 * root.unit) }
        height: 96 * root.unit

        ProjectorText {
            id: name

            anchors { left: parent.left; right: clock.left; rightMargin: 20 * root.unit }
            height: 0.62 * header.height
            text: root.projector.name
            font.family: Theme.displayFamily(text)
            font.pixelSize: Math.max(8, Math.round(0.75 * height))
            font.bold: true
            Accessible.role: Accessible.Heading
        }
        ProjectorText {
            anchors { left: name.left; right: name.right; top: name.bottom; bottom: parent.bottom }
            text: Words.dotted([root.projector.progress, root.projector.titles[root.projector.current] ?? "",
                   root.projector.sheets > 1 ? `${root.projector.sheet + 1}/${root.projector.sheets}` : ""])
            color: Theme.accent
            font.pixelSize: Math.max(8, Math.round(0.72 * height))
        }
        ProjectorText {
            id: clock

            objectName: "roundTime"
            anchors.right: parent.right
            visible: RoundTimer.begun && !root.celebrates
            width: visible ? 340 * root.unit : 0
            height: header.height
            text: RoundTimer.secondsLeft === 0 ? qsTr("Time is up")
                : Math.floor(RoundTimer.secondsLeft / 60) + ":" + String(RoundTimer.secondsLeft % 60).padStart(2, "0")
            color: RoundTimer.secondsLeft <= 60 ? Theme.warning : RoundTimer.running ? Theme.text : Theme.mutedText
            font.pixelSize: Math.max(8, Math.round(0.85 * height))
            font.bold: true
            horizontalAlignment: Text.AlignRight
        }
    }
    Item {
        anchors { left: header.left; right: header.right; top: header.bottom; bottom: controls.top }
        anchors { topMargin: 10 * root.unit; bottomMargin: Theme.smallGap }

        ProjectorRows {
            anchors.fill: parent
            visible: root.projector.slide !== Projector.Bracket && !root.celebrates
            projector: root.projector
            unit: root.unit
        }
        ProjectorBracket {
            anchors.fill: parent
            visible: root.projector.slide === Projector.Bracket
            projector: root.projector
            unit: root.unit
        }
        ProjectorPodium {
            anchors.fill: parent
            visible: root.celebrates
            projector: root.projector
            unit: root.unit
        }
    }
    Flow {
        id: controls

        anchors { left: header.left; right: header.right; bottom: parent.bottom; bottomMargin: Theme.margin }
        spacing: Theme.smallGap

        AppButton {
            text: qsTr("Back")
            iconName: "back"
            iconOnly: true
            onClicked: root.closeRequested()
        }
        Segmented {
            width: Math.min(implicitWidth, controls.width - Theme.controlHeight - controls.spacing)
            label: qsTr("Projector")
            choices: root.projector.titles
            current: root.projector.current
            onPicked: index => root.projector.current = index
        }
        AppButton {
            visible: root.projector.sheets > 1
            text: qsTr("Next")
            iconName: "next"
            iconOnly: true
            onClicked: {
                ++root.projector.sheet;
                turning.restart();
            }
        }
        RowLayout {
            visible: !root.celebrates
            width: Math.min(implicitWidth, controls.width)
            spacing: Theme.smallGap

            AppButton {
                text: RoundTimer.running ? qsTr("Pause") : qsTr("Start the timer")
                iconName: RoundTimer.running ? "pause" : "clock"
                collapsed: controls.width < Theme.px(620)
                onClicked: {
                    Sounds.prepare();
                    RoundTimer.toggle();
                }
            }
            Stepper {
                id: minutes

                label: qsTr("Minutes")
                current: RoundTimer.minutes
                to: RoundTimer.mostMinutes
                onPicked: value => RoundTimer.minutes = value
            }
            AppText {
                visible: controls.width >= Theme.px(620)
                text: minutes.label
                Accessible.ignored: true
            }
            IconButton {
                visible: RoundTimer.begun
                text: qsTr("Reset the timer")
                iconName: "restart"
                onClicked: RoundTimer.reset()
            }
        }
    }
    Confetti {
        anchors.fill: parent
        due: root.celebrates
    }
}
