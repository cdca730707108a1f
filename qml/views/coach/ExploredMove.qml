import QtQuick
import QtQuick.Layouts
import Sowstone

// A move of the explorer: how often it was played, how those games ended, and what the mover scored.
ListRow {
    id: root

    required property exploredEntry entry

    text: entry.label
    verticalPadding: Theme.px(4)
    Accessible.description: Words.fill(qsTr("Games: %1. South won %2, drawn %3, North won %4."), [entry.games, entry.southWins, entry.draws, entry.northWins])

    component Figure: AppText {
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }

    contentItem: RowLayout {
        spacing: Theme.smallGap

        AppText {
            text: root.text
            font.bold: true
            Layout.minimumWidth: Math.max(implicitWidth, Theme.px(28))
            Accessible.ignored: true
        }
        Figure {
            text: root.entry.games.toLocaleString(Qt.locale(App.localeName), "f", 0)
            Layout.minimumWidth: Theme.px(36)
        }
        TallyBar {
            wins: root.entry.southWins
            draws: root.entry.draws
            losses: root.entry.northWins
            winColor: Theme.southInk
            lossColor: Theme.northInk
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.px(10)
        }
        Figure {
            text: root.entry.score
            Layout.minimumWidth: Theme.px(44)
        }
    }
}
