pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A card for each game's lesson, or for each group of puzzles.
View {
    id: root

    property bool showsPuzzles: false

    signal lessonChosen(rules: string)
    signal groupChosen(rules: string)

    title: qsTr("Learn")
    actions: Segmented {
        label: root.title
        choices: [qsTr("Lessons"), qsTr("Puzzles")]
        current: root.showsPuzzles ? 1 : 0
        Layout.minimumWidth: Theme.px(260)
        onPicked: index => root.showsPuzzles = index === 1
    }

    GridLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width, Theme.px(1240))
        height: Math.min(parent.height - Theme.smallGap, Theme.px(590))
        columns: 4
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: root.showsPuzzles ? Learning.puzzleGroups : Learning.lessons

            CourseCard {
                required property int index

                focus: index === 0
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: 1
                onClicked: {
                    if (root.showsPuzzles) {
                        root.groupChosen(rules);
                    } else {
                        root.lessonChosen(rules);
                    }
                }
            }
        }
        AppText {
            visible: !root.showsPuzzles
            text: qsTr("New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.")
            color: Theme.mutedText
            padding: Theme.gap
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: 1
        }
    }
}
