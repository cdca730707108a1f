pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A card for each game's lesson, or for each group of puzzles.
View {
    id: root

    property bool showsPuzzles: false

    shownRules: Profiles.rules
    title: qsTr("Learn")
    Component.onCompleted: Learning.refresh()
    actions: Segmented {
        label: root.title
        choices: [qsTr("Lessons"), qsTr("Puzzles")]
        current: root.showsPuzzles ? 1 : 0
        Layout.minimumWidth: Theme.space(260)
        onPicked: index => root.showsPuzzles = index === 1
    }

    BodyColumn {
        maximumWidth: Theme.px(1240)
        anchors.topMargin: -inset
        inset: Theme.smallGap

        GridLayout {
            columns: Theme.room >= 1000 ? 4 : Theme.room >= 750 ? 3 : 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            Layout.maximumHeight: Math.max(implicitHeight, Theme.px(590))

            Repeater {
                model: root.showsPuzzles ? Learning.puzzleGroups : Learning.lessons

                CourseCard {
                    required property int index

                    focus: index === 0
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    Layout.minimumHeight: implicitHeight
                    onClicked: root.showsPuzzles ? root.navigator.openPuzzles(entry.rules) : root.navigator.openLesson(entry.rules)
                }
            }
            Paragraph {
                visible: !root.showsPuzzles
                text: qsTr("New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.")
                color: Theme.mutedText
                padding: Theme.gap
                horizontalAlignment: Text.AlignHCenter
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.minimumHeight: implicitHeight
            }
        }
    }
}
