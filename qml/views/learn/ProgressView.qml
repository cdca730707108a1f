pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// One person's puzzles, and the strongest level that they have beaten in each game.
View {
    id: root

    title: qsTr("Progress")
    Component.onCompleted: Learning.refresh()

    actions: PersonButton {
        name: Profiles.current
        label: qsTr("Who is playing")
        onPicked: name => Profiles.choose(name)
    }

    ProgressPage {
        id: page

        learning: Learning
    }

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(1240)

        FigureTiles {
            figures: page.figures
            Layout.fillWidth: true
        }
        SectionTitle {
            text: qsTr("The strongest level beaten. Choose a game to take on the next.")
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        GridLayout {
            columns: Math.max(2, Math.min(5, Math.floor(Theme.room / 250)))
            columnSpacing: Theme.space(10)
            rowSpacing: Theme.space(10)

            Repeater {
                model: page.games

                CourseCard {
                    required property int index

                    focus: index === 0
                    detailHeight: 0
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    onClicked: root.navigator.play(entry.rules, "cpu:" + Math.min(entry.done + 1, entry.total), GameSetup.Standard)
                }
            }
        }
    }
}
