pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// One question of the workshop. An answer that cannot be given stays in sight, and says why when it is tried.
Panel {
    id: root

    required property questionEntry entry
    property string objection

    signal answered(index: int)
    signal pointed

    function give(answer: int): void {
        objection = entry.objections[answer] ?? "";
        answered(answer);
    }

    visible: entry.applies
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    Layout.fillWidth: true
    Accessible.role: Accessible.Grouping
    Accessible.name: entry.text
    Accessible.description: entry.note
    onEntryChanged: objection = ""

    HoverHandler {
        onHoveredChanged: if (hovered) root.pointed()
    }
    ColumnLayout {
        id: column

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.gap }
        spacing: Theme.space(6)

        Paragraph {
            text: root.entry.text
            font.bold: true
            Accessible.ignored: true
        }
        Remark {
            text: root.entry.note
            Accessible.ignored: true
        }
        Stepper {
            visible: root.entry.numeric
            label: root.entry.text
            current: root.entry.current + 1
            to: root.entry.answers.length
            onActiveFocusChanged: if (activeFocus) root.pointed()
            onPicked: number => {
                root.give(number - 1);
                // It would go on showing a number that was refused.
                value = Qt.binding(() => Math.max(1, root.entry.current + 1));
            }
        }
        Flow {
            id: answers

            visible: !root.entry.numeric
            spacing: Theme.space(6)
            Layout.fillWidth: true

            Repeater {
                model: root.entry.numeric ? 0 : root.entry.answers.length

                AppButton {
                    required property int index

                    width: Math.min(implicitWidth, answers.width)
                    text: root.entry.answers[index] ?? ""
                    font.bold: false
                    checkable: true
                    chosen: index === root.entry.current
                    highlighted: chosen
                    available: (root.entry.objections[index] ?? "") === ""
                    Accessible.role: Accessible.RadioButton
                    Accessible.description: root.entry.objections[index] ?? ""
                    onActiveFocusChanged: if (activeFocus) root.pointed()
                    onClicked: root.give(index)
                }
            }
        }
        Problem {
            text: root.objection
        }
    }
}
