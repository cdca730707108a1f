pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The levels of a game, each a step higher than the last where they fit in one row.
GridLayout {
    id: root

    required property OpponentLadder ladder
    // The one that is marked.
    property int level: 0
    property bool brief: false
    // The matching computer stands before the first step.
    property bool withMatching: false
    readonly property int count: ladder.steps.count + (withMatching ? 1 : 0)
    readonly property int fitting: Math.floor(Theme.room / (brief ? 110 : 145))
    readonly property bool rises: fitting >= count

    signal picked(player: string)

    columns: rises ? count : fitting >= 4 ? Math.ceil(count / 2) : brief ? 3 : 2
    columnSpacing: Theme.smallGap
    rowSpacing: Theme.gap
    Layout.fillHeight: false

    component Step: OpponentCard {
        required property int place

        brief: root.brief
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Layout.topMargin: root.rises ? (root.ladder.steps.count - 1 - place) * Theme.space(brief ? 6 : 22) : 0
        onClicked: root.picked(entry.player)
    }

    Connections {
        target: App.learner

        function onLearned(): void {
            root.ladder.list();
        }
    }
    Step {
        visible: root.withMatching
        entry: root.ladder.matching
        place: 0
    }
    Repeater {
        model: root.ladder.steps

        Step {
            required property int index

            place: index
            chosen: entry.level === root.level
            focus: chosen && !brief
        }
    }
}
