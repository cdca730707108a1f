pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The tournaments of the library, and the way to a new one.
View {
    id: root

    title: qsTr("Tournaments")

    actions: AppButton {
        text: qsTr("New tournament")
        iconName: "plus"
        highlighted: true
        collapsed: root.crowded
        focus: true
        onClicked: root.navigator.open(Navigator.NewTournament)
    }

    TournamentList {
        id: tournaments

        library: App.library
    }

    Loading {
        waiting: !tournaments.loaded
    }
    BodyColumn {
        maximumWidth: Theme.px(860)

        Remark {
            text: tournaments.rows.count > 0 || !tournaments.loaded ? "" : qsTr("Run a competition for a family, a class or a club. Its games are played here or on wooden boards.")
            font.pixelSize: Theme.bodyFont
        }
        RowList {
            label: root.title
            model: tournaments.rows

            delegate: ListedRow {
                onClicked: root.navigator.openTournament(entry.key)
            }
        }
    }
}
