pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A row of the leaderboard. `StandingHeadings` has the same columns.
ListRow {
    id: root

    required property standingEntry entry
    required property var widths
    readonly property bool hasMedal: entry.rank <= Theme.medals.length && entry.wins > 0

    text: entry.name
    Accessible.description: Words.fill(qsTr("Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8."),
        [entry.rank, entry.rating, entry.games, entry.wins, entry.draws, entry.losses, entry.bestScore, entry.streak])

    component Figure: AppText {
        property int value

        text: value.toLocaleString(Qt.locale(App.localeName), "f", 0)
        color: value === 0 ? Theme.mutedText : Theme.text
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    contentItem: RowLayout {
        spacing: 0

        Item {
            implicitWidth: root.widths[LeaderboardTable.Rank]
            implicitHeight: Theme.px(36)

            Rectangle {
                anchors.centerIn: parent
                width: Theme.px(34)
                height: width
                radius: width / 2
                color: root.hasMedal ? Theme.medals[root.entry.rank - 1] : "transparent"
                border.color: Qt.darker(color, 1.25)
                border.width: root.hasMedal ? Theme.px(2) : 0

                Figure {
                    anchors.centerIn: parent
                    value: root.entry.rank
                    color: root.hasMedal ? Theme.textOnMark : Theme.mutedText
                    font.bold: true
                }
            }
        }
        Avatar {
            visible: Theme.room >= 600
            player: root.entry.name
            Layout.rightMargin: Theme.smallGap
        }

        ColumnLayout {
            spacing: Theme.px(4)

            Paragraph {
                text: root.entry.name
                font.pixelSize: Theme.px(17)
                font.bold: true
                Accessible.ignored: true
            }
            TallyBar {
                wins: root.entry.wins
                draws: root.entry.draws
                losses: root.entry.losses
                Layout.preferredWidth: Theme.space(140)
                Layout.preferredHeight: Theme.px(4)
            }
        }
        Figure {
            text: root.entry.rating
            color: Theme.accent
            font.pixelSize: Theme.largeFont
            font.bold: true
            Layout.preferredWidth: root.widths[LeaderboardTable.Rating]
        }
        Row {
            Repeater {
                model: [root.entry.games, root.entry.wins, root.entry.draws, root.entry.losses, root.entry.bestScore, root.entry.streak]

                Figure {
                    required property int index
                    required property int modelData

                    width: root.widths[LeaderboardTable.Rating + 1 + index]
                    visible: width > 0
                    value: modelData
                }
            }
        }
    }
}
