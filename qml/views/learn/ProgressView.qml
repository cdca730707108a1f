pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// One person's puzzles, and the strongest level that they have beaten in each game.
View {
    id: root

    signal playRequested(rules: string, level: int)

    title: qsTr("Progress")
    Component.onCompleted: Learning.refresh()

    actions: NameField {
        text: Learning.person
        Layout.preferredWidth: Theme.px(240)
        Accessible.name: qsTr("Whose progress")
        onPicked: name => App.settings.person = name
        onEditingFinished: {
            if (text !== Learning.person) {
                App.settings.person = text;
            }
            text = Qt.binding(() => Learning.person);
        }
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
                    onClicked: root.playRequested(entry.rules, Math.min(entry.done + 1, entry.total))
                }
            }
        }
    }
}
