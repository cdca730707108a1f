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
    Accessible.description: qsTr("Wins: %1. Draws: %2. Losses: %3.").arg(entry.wins).arg(entry.draws).arg(entry.losses)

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
            text: qsTr("%1 – %2 – %3").arg(root.entry.wins).arg(root.entry.draws).arg(root.entry.losses)
            font.bold: true
            horizontalAlignment: Text.AlignRight
            Layout.minimumWidth: Theme.px(90)
            Accessible.ignored: true
        }
    }
}
