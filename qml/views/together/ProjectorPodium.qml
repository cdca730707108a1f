pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The winners on their steps, the first in the middle. Those who share a place stand side by side.
Item {
    id: root

    required property Projector projector
    required property real unit
    readonly property int count: Math.max(1, projector.rows.count)
    readonly property real stepWidth: Math.min(width / count, 380 * unit)

    Item {
        id: stage

        anchors { top: parent.top; bottom: group.top; horizontalCenter: parent.horizontalCenter }
        width: root.count * root.stepWidth

        Repeater {
            model: root.visible ? root.projector.rows : null

            Item {
                id: winner

                required property tableEntry entry
                required property int index
                readonly property int rank: Math.max(1, Math.min(3, Number(entry.cells[0])))

                x: root.stepWidth * (Math.floor(root.count / 2) + (index % 2 === 0 ? index / 2 : -(index + 1) / 2))
                width: root.stepWidth
                height: stage.height
                Accessible.role: Accessible.StaticText
                Accessible.name: entry.spoken

                component Label: ProjectorText {
                    width: winner.width
                    leftPadding: 10 * root.unit
                    rightPadding: leftPadding
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }

                Label {
                    anchors.bottom: school.top
                    height: 0.18 * stage.height
                    text: winner.entry.cells[1] ?? ""
                    font.family: Theme.displayFamily(text)
                    font.bold: true
                }
                Label {
                    id: school

                    anchors.bottom: step.top
                    height: (text === "" ? 0.03 : 0.11) * stage.height
                    text: winner.entry.cells[2] ?? ""
                    color: Theme.mutedText
                }
                Rectangle {
                    id: step

                    anchors { left: parent.left; right: parent.right; bottom: parent.bottom; leftMargin: 4 * root.unit; rightMargin: 4 * root.unit }
                    height: (0.8 - 0.15 * winner.rank) * stage.height
                    radius: 14 * root.unit
                    color: Theme.medals[winner.rank - 1] ?? Theme.accent
                    border { color: Qt.darker(step.color, 1.5); width: Math.max(1, 2 * root.unit) }
                }
                Label {
                    id: place

                    anchors.top: step.top
                    height: 0.24 * stage.height
                    text: winner.entry.cells[0] ?? ""
                    color: Theme.textOnMark
                    font.pixelSize: Math.max(8, Math.round(0.8 * height))
                    font.bold: true
                }
                Label {
                    anchors.top: place.bottom
                    height: 0.1 * stage.height
                    visible: winner.entry.cells[3] !== ""
                    text: qsTr("Points: %1").arg(winner.entry.cells[3] ?? "")
                    color: Theme.textOnMark
                }
            }
        }
    }
    ProjectorText {
        id: group

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        visible: text !== ""
        height: visible ? 60 * root.unit : 0
        text: root.projector.bestGroup
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }
}
