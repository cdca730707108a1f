pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The leaderboard's headings, each of which sorts by its column.
RowLayout {
    id: root

    required property LeaderboardTable table
    required property int columnWidth
    // In the order of `LeaderboardTable.Column`.
    readonly property list<string> titles: [qsTr("Rank"), qsTr("Name"), qsTr("Rating"), qsTr("Games"), qsTr("Wins"),
                                            qsTr("Draws"), qsTr("Losses"), qsTr("Best"), qsTr("Streak")]

    spacing: 0

    Repeater {
        model: root.titles.length

        Pressable {
            id: heading

            required property int index
            readonly property bool sorts: index === root.table.sortColumn
            readonly property bool isName: index === LeaderboardTable.Name

            text: root.titles[index]
            Layout.preferredWidth: root.columnWidth
            Layout.preferredHeight: Theme.px(32)
            Layout.fillWidth: isName
            Accessible.role: Accessible.ColumnHeader
            Accessible.description: !sorts ? "" : root.table.descending ? qsTr("Sorted from the largest")
                                                                        : qsTr("Sorted from the smallest")
            onClicked: root.table.sortBy(index)

            SectionTitle {
                id: title

                x: heading.isName ? 0 : Math.round((parent.width - width) / 2)
                width: Math.min(implicitWidth, parent.width - arrow.width)
                height: parent.height
                text: heading.text
                color: heading.sorts ? Theme.accent : heading.hovered ? Theme.text : Theme.mutedText
                Accessible.ignored: true
            }
            Icon {
                id: arrow

                anchors { left: title.right; verticalCenter: parent.verticalCenter }
                width: Theme.px(16)
                height: width
                visible: heading.sorts
                name: root.table.descending ? "down" : "up"
                color: Theme.accent
            }
            Rectangle {
                id: face

                anchors.fill: parent
                radius: Theme.px(6)
                color: "transparent"

                FocusRing {
                    around: face
                    visible: heading.visualFocus
                }
            }
        }
    }
}
