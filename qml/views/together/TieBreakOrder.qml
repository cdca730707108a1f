pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The tie-breaks in the order in which they count, to raise, remove and add to.
ColumnLayout {
    id: root

    required property TournamentChoices choices

    spacing: 0
    Layout.fillHeight: false

    Remark {
        text: qsTr("With equal points, these decide in turn:")
    }
    // Not a layout: while its dialog is closed, that of Qt 6.4 keeps rows that have gone, and crashes.
    Column {
        id: rows

        Layout.fillWidth: true

        Repeater {
            model: root.choices.tieBreaks.length

            RowLayout {
                id: row

                required property int index
                readonly property string meaning: root.choices.tieBreaks[index] ?? ""

                width: rows.width
                spacing: 0

                Paragraph {
                    text: (row.index + 1) + ". " + row.meaning
                }
                IconButton {
                    text: qsTr("Move up")
                    iconName: "up"
                    available: row.index > 0
                    Accessible.description: row.meaning
                    onClicked: root.choices.raiseTieBreak(row.index)
                }
                IconButton {
                    text: qsTr("Remove")
                    iconName: "close"
                    Accessible.description: row.meaning
                    onClicked: root.choices.removeTieBreak(row.index)
                }
            }
        }
    }
    ChoiceButton {
        visible: choices.count > 0
        text: qsTr("Add a tie-break")
        iconName: "plus"
        flat: true
        choices: root.choices.otherTieBreaks
        onPicked: code => root.choices.addTieBreak(code)
    }
}
