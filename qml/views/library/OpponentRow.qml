import QtQuick
import QtQuick.Layouts
import Sowstone

// A player's results against one opponent.
ListRow {
    id: root

    required property opponentEntry entry

    text: entry.name
    hoverEnabled: false
    down: false
    Accessible.description: Words.fill(qsTr("Wins: %1. Draws: %2. Losses: %3."), [entry.wins, entry.draws, entry.losses])

    contentItem: RowLayout {
        spacing: Theme.gap

        AppText {
            text: root.entry.name
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        TallyBar {
            wins: root.entry.wins
            draws: root.entry.draws
            losses: root.entry.losses
            Layout.preferredWidth: Theme.space(90)
            Layout.preferredHeight: Theme.px(6)
        }
        AppText {
            //: Wins, draws and losses
            text: Words.fill(qsTr("%1 – %2 – %3"), [root.entry.wins, root.entry.draws, root.entry.losses])
            font.bold: true
            horizontalAlignment: Text.AlignRight
            Layout.minimumWidth: Theme.px(90)
            Accessible.ignored: true
        }
    }
}
