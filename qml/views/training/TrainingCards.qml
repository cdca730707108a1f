pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The repertoires of whoever is playing, and the other ways to train.
GridLayout {
    id: root

    required property Navigator navigator
    readonly property RepertoireList repertoires: RepertoireList {
        profiles: root.visible ? Profiles : null
    }
    readonly property RulesChoice choice: RulesChoice {
        rules: Profiles.rules
    }

    columns: Theme.room >= 750 ? 3 : 1
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap
    Layout.fillHeight: false
    Layout.alignment: Qt.AlignTop

    Repeater {
        model: root.repertoires.all

        TrainingCard {
            required property repertoireEntry entry

            text: entry.title
            note: entry.detail
            rules: entry.rules
            urgent: entry.due > 0
            onClicked: root.navigator.openRepertoire(entry.rules, entry.south)
        }
    }
    TrainingCard {
        text: qsTr("Build a repertoire")
        note: qsTr("Play your opening on the board, and choose Train to add it.")
        iconName: "book"
        onClicked: root.navigator.openStudy(root.navigator.game.snapshotOf(Profiles.rules, ""), Study.Moves, -1)
    }
    TrainingCard {
        text: qsTr("Won endings")
        //: %1 is a game, such as Oware
        note: qsTr("%1: turn a won position into a win, against the best defence.").arg(root.choice.title)
        iconName: "flag"
        onClicked: root.navigator.openEnding(root.navigator.game.snapshotOf(Profiles.rules, ""), true)
    }
    TrainingCard {
        text: qsTr("Guess the moves")
        note: qsTr("Open a saved or imported game, and choose Train.")
        iconName: "question"
        onClicked: root.navigator.open(Navigator.Games)
    }
}
