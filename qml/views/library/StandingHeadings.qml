pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The leaderboard's headings, each of which sorts by its column.
Row {
    id: root

    required property LeaderboardTable table
    required property real room
    // In the order of `LeaderboardTable.Column`.
    readonly property list<string> titles: [qsTr("Rank"), qsTr("Name"), qsTr("Rating"), qsTr("Games"), qsTr("Wins"),
                                            qsTr("Draws"), qsTr("Losses"), qsTr("Best"), qsTr("Streak")]
    // The name takes what the others leave. A column that there is no room for has none, and is on the player's page.
    readonly property var widths: {
        const all = [];
        let left = room - Theme.px(150);
        for (let column = 0; column < titles.length; ++column) {
            const wanted = column === LeaderboardTable.Name ? 0 : Math.max(Theme.px(72), Math.ceil(metrics.advanceWidth(titles[column])) + metrics.font.pixelSize + Theme.px(column === LeaderboardTable.Rank ? 34 : 12));
            left -= wanted;
            all[column] = left >= 0 || column <= LeaderboardTable.Rating ? wanted : 0;
        }
        all[LeaderboardTable.Name] = all.reduce((rest, taken) => rest - taken, room);
        return all;
    }

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.smallFont
        font.bold: true
    }
    Repeater {
        model: root.titles.length

        Pressable {
            id: heading

            required property int index
            readonly property bool sorts: index === root.table.sortColumn
            readonly property bool isName: index === LeaderboardTable.Name

            text: root.titles[index]
            visible: width > 0
            width: root.widths[index]
            height: Theme.px(32)
            Accessible.role: Accessible.ColumnHeader
            Accessible.description: !sorts ? "" : root.table.descending ? qsTr("Sorted from the largest")
                                                                        : qsTr("Sorted from the smallest")
            onClicked: root.table.sortBy(index)

            ColumnTitle {
                id: title

                x: !heading.isName ? Math.round((parent.width - width) / 2) : heading.mirrored ? parent.width - width : 0
                height: parent.height
                text: heading.text
                color: heading.sorts ? Theme.accent : heading.hovered ? Theme.text : Theme.mutedText
                Accessible.ignored: true
            }
            Icon {
                anchors { left: title.right; verticalCenter: parent.verticalCenter }
                width: Theme.px(14)
                height: width
                visible: heading.sorts
                name: root.table.descending ? "down" : "up"
                color: Theme.accent
            }
            Rectangle {
                anchors.fill: parent
                radius: Theme.px(6)
                color: "transparent"

                FocusRing { holder: heading }
            }
        }
    }
}
