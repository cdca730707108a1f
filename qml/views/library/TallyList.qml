pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Rows of wins, draws and losses under a title.
ColumnLayout {
    id: root

    property string title
    // Of `tallyEntry`.
    required property TypedList rows

    spacing: Theme.smallGap

    RowLayout {
        Layout.fillHeight: false
        Layout.rightMargin: Theme.gap + Theme.space(12)

        SectionTitle {
            text: root.title
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        ColumnTitle {
            visible: list.count > 0
            text: qsTr("won – drawn – lost")
            font.bold: false
            wrapMode: Text.Wrap
            Layout.maximumWidth: 0.45 * root.width
        }
    }

    RowList {
        id: list

        label: root.title
        model: root.rows
        Layout.minimumHeight: Math.min(Theme.px(100), contentHeight)
        Layout.preferredHeight: Math.min(Theme.px(200), contentHeight)

        delegate: ListRow {
            id: row

            required property tallyEntry entry

            text: entry.other === "" ? entry.name : Words.fill(qsTr("%1 against %2"), [entry.name, entry.other])
            hoverEnabled: false
            down: false
            Accessible.description: Words.fill(qsTr("Wins: %1. Draws: %2. Losses: %3."), [entry.wins, entry.draws, entry.losses])

            contentItem: RowLayout {
                spacing: Theme.gap

                Paragraph {
                    text: row.text
                    Accessible.ignored: true
                }

                TallyBar {
                    wins: row.entry.wins
                    draws: row.entry.draws
                    losses: row.entry.losses
                    Layout.preferredWidth: Theme.space(90)
                    Layout.preferredHeight: Theme.px(6)
                }

                AppText {
                    //: Wins, draws and losses
                    text: Words.fill(qsTr("%1 – %2 – %3"), [row.entry.wins, row.entry.draws, row.entry.losses])
                    font.bold: true
                    horizontalAlignment: Text.AlignRight
                    Layout.minimumWidth: Theme.px(90)
                    Accessible.ignored: true
                }
            }
        }
    }
}
