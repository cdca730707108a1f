pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game of a round, or a player who has none.
ListRow {
    id: root

    required property pairingEntry entry
    readonly property bool bye: entry.board === 0

    text: bye ? entry.south : Words.fill(qsTr("%1 against %2"), [entry.south, entry.north])
    verticalPadding: Theme.space(5)
    Accessible.description: bye ? entry.north
        : Words.dotted([qsTr("Board %1").arg(entry.board), entry.score || (entry.hasGame ? qsTr("Continue") : "")])

    component Name: Paragraph {
        Layout.preferredWidth: 1
        Accessible.ignored: true
    }
    component Stones: AppText {
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        Layout.preferredWidth: Theme.px(44)
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
        Accessible.ignored: true
    }

    contentItem: RowLayout {
        spacing: Theme.smallGap

        AppText {
            text: root.bye ? "" : root.entry.board
            color: Theme.accent
            font.bold: true
            Layout.preferredWidth: Theme.px(34)
            Accessible.ignored: true

            Icon {
                anchors { left: parent.right; verticalCenter: parent.verticalCenter; leftMargin: -Theme.px(12) }
                visible: root.entry.replay > 0
                width: Theme.px(16)
                height: width
                name: "restart"
                color: Theme.accent
            }
        }
        Name {
            text: root.entry.south
            color: Theme.southInk
            horizontalAlignment: Text.AlignRight
        }
        Stones { text: root.entry.southStones && `(${root.entry.southStones})` }
        Row {
            Layout.minimumHeight: Theme.px(32)

            // In the order of the names, whichever way those run.
            Repeater {
                model: 3

                AppText {
                    required property int index

                    width: Theme.px(24)
                    height: Theme.px(32)
                    text: root.entry.score !== "" ? root.entry.score.split(" ")[index] : index !== 1 || root.bye ? "" : root.entry.hasGame ? "…" : ":"
                    font.pixelSize: Theme.largeFont
                    font.bold: true
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }
        Stones { text: root.entry.northStones && `(${root.entry.northStones})` }
        Name {
            text: root.entry.north
            color: root.bye ? Theme.mutedText : Theme.northInk
        }
    }

    // It shows where a typed result would go, also to someone who has used the mouse so far.
    Rectangle {
        anchors { fill: parent; rightMargin: root.gutter }
        visible: root.ListView.isCurrentItem
        radius: Theme.space(10)
        color: "transparent"
        border { color: Theme.accent; width: Theme.space(2) }
    }
}
