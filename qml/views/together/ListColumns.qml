pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Shows how a list was read, and reads it in another way.
AppDialog {
    id: root

    required property EntrantRoster roster
    property string problem

    title: qsTr("Columns of the list")
    rejectText: ""
    onAboutToShow: problem = ""

    // Not a layout: while its dialog is closed, that of Qt 6.4 keeps rows that have gone, and crashes.
    Column {
        id: rows

        spacing: Theme.smallGap
        Layout.fillWidth: true

        Repeater {
            model: root.roster.columnSamples.length

            RowLayout {
                id: column

                required property int index

                width: rows.width
                spacing: Theme.smallGap

                Paragraph {
                    text: kind.label
                    Layout.preferredWidth: 1
                    Accessible.ignored: true
                }
                OptionButton {
                    id: kind

                    label: root.roster.columnSamples[column.index] ?? ""
                    // As `EntrantList::Column`.
                    choices: [qsTr("Name"), qsTr("Rating"), qsTr("School or team"), qsTr("Leave out")]
                    current: root.roster.columns[column.index] ?? 0
                    onPicked: index => root.problem = root.roster.setColumn(column.index, index)
                }
            }
        }
    }
    EncodingChoice {
        encoding: root.roster.encoding
        namesAsRead: root.roster.namesAsRead
        choices: root.roster.encodings
        onPicked: encoding => root.problem = root.roster.readAs(encoding)
    }
    Problem {
        text: root.problem
    }
}
