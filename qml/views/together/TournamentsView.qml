pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The tournaments of the library, and the way to a new one.
View {
    id: root

    readonly property bool bare: tournaments.loaded && tournaments.rows.count === 0

    title: qsTr("Tournaments")

    actions: AppButton {
        visible: !root.bare
        text: qsTr("New tournament")
        iconName: "plus"
        highlighted: true
        collapsed: root.crowded
        focus: visible
        onClicked: root.navigator.open(Navigator.NewTournament)
    }

    TournamentList {
        id: tournaments

        library: App.library
    }

    Loading {
        waiting: !tournaments.loaded
    }
    EmptyState {
        anchors.fill: parent
        visible: root.bare
        scene: "tournaments"
        title: qsTr("Who will be champion?")
        message: qsTr("Run a competition for a family, a class or a club. Its games are played here or on wooden boards.")
        action: qsTr("New tournament")
        actionIcon: "plus"
        onTriggered: root.navigator.open(Navigator.NewTournament)
    }
    BodyColumn {
        visible: !root.bare
        maximumWidth: Theme.px(860)

        RowList {
            label: root.title
            model: tournaments.rows

            delegate: ListedRow {
                onClicked: root.navigator.openTournament(entry.key)
            }
        }
    }
}
