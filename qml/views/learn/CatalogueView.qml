pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A card for each game's lesson, for each group of puzzles, or for each way to train.
View {
    id: root

    // The lessons, the puzzles or the training.
    property int page: 0
    readonly property bool showsPuzzles: page === 1

    shownRules: Profiles.rules
    title: qsTr("Learn")
    Component.onCompleted: Learning.refresh()
    onVisibleChanged: if (visible) Learning.refresh() // a review above it may have made puzzles
    actions: Segmented {
        label: root.title
        choices: [qsTr("Lessons"), qsTr("Puzzles"), qsTr("Training")]
        current: root.page
        Layout.minimumWidth: Theme.space(260)
        onPicked: index => root.page = index
    }

    BodyColumn {
        maximumWidth: Theme.px(1240)
        anchors.topMargin: -inset
        inset: Theme.smallGap

        TrainingCards {
            visible: root.page === 2
            navigator: root.navigator
        }
        GridLayout {
            visible: root.page !== 2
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
                    onClicked: {
                        if (!root.showsPuzzles) {
                            root.navigator.openLesson(entry.rules);
                        } else if (entry.total > 0) {
                            root.navigator.openPuzzles(entry.rules);
                        } else {
                            root.navigator.open(Navigator.Games);
                        }
                    }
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
