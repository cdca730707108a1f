pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The puzzles of one group, by grade.
View {
    id: root

    required property string rules
    readonly property PuzzleExercise puzzles: PuzzleExercise {
        learning: Learning
        board.pace: App.pace
    }

    function choose(index: int): void {
        puzzles.open(index);
        navigator.openPuzzle(puzzles);
    }

    shownRules: rules
    title: qsTr("Puzzles: %1").arg(puzzles.groupName)
    Component.onCompleted: puzzles.openGroup(rules)
    actions: [
        AppButton {
            visible: root.puzzles.sections.count > 0
            text: qsTr("Save as PDF…")
            iconName: "export"
            flat: true
            collapsed: root.crowded
            onClicked: printer.askToSave(root.title + ".pdf", "PDF (*.pdf)")
        },
        AppButton {
            visible: root.puzzles.firstUnsolved >= 0
            text: qsTr("Next unsolved")
            iconName: "play"
            highlighted: true
            collapsed: root.crowded
            focus: true
            onClicked: root.choose(root.puzzles.firstUnsolved)
        }
    ]

    FilePrompt {
        id: printer

        title: root.title
        onChosen: file => App.reportSaving(file, root.puzzles.print(file))
    }

    Absence {
        message: root.puzzles.absence
    }

    ScrollColumn {
        anchors.centerIn: parent
        width: parent.width
        height: Math.min(implicitHeight, parent.height)
        maximumWidth: Theme.px(1100)

        Repeater {
            model: root.puzzles.sections

            Panel {
                id: section

                required property gradeEntry entry

                implicitHeight: content.implicitHeight + 2 * Theme.margin
                Layout.fillWidth: true
                Accessible.role: Accessible.Grouping
                Accessible.name: entry.name

                Column {
                    id: content

                    anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.margin }
                    spacing: Theme.gap

                    RowLayout {
                        width: parent.width

                        AppText {
                            text: section.entry.name
                            font.pixelSize: Theme.largeFont
                            font.bold: true
                            Layout.fillWidth: true
                        }
                        AppText {
                            text: Words.fill(qsTr("%1 of %2"), [section.entry.solvedCount, section.entry.solved.length])
                            color: section.entry.solvedCount === section.entry.solved.length ? Theme.good : Theme.mutedText
                        }
                    }
                    Grid {
                        id: grid

                        // Tab stops at one puzzle of a grade, and the arrows go on from there.
                        property int cursor: 0

                        function step(by: int): void {
                            buttons.itemAt(Math.max(0, Math.min(buttons.count - 1, cursor + by))).forceActiveFocus(Qt.TabFocusReason);
                        }

                        columns: Theme.room < 750 ? 6 : 12
                        spacing: Theme.gap
                        Keys.onLeftPressed: step(App.rightToLeft ? 1 : -1)
                        Keys.onRightPressed: step(App.rightToLeft ? -1 : 1)
                        Keys.onUpPressed: step(-columns)
                        Keys.onDownPressed: step(columns)

                        Repeater {
                            id: buttons

                            model: section.entry.solved.length

                            NumberButton {
                                required property int index

                                number: section.entry.first + index + 1
                                text: qsTr("Puzzle %1").arg(number)
                                diameter: Math.max(Theme.px(36), (content.width + grid.spacing) / grid.columns - grid.spacing)
                                done: section.entry.solved[index] ?? false
                                highlighted: number - 1 === root.puzzles.firstUnsolved
                                focusPolicy: index === grid.cursor ? Qt.TabFocus : Qt.NoFocus
                                onActiveFocusChanged: if (activeFocus) grid.cursor = index
                                onClicked: root.choose(number - 1)
                            }
                        }
                    }
                }
            }
        }
    }
}
