pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game of a round. It opens the menu of what can be done with it.
ListRow {
    id: root

    required property pairingEntry entry
    readonly property bool bye: entry.north === ""

    signal playRequested
    // A `TournamentController.Result`.
    signal resultChosen(result: int)

    text: bye ? entry.south : Words.fill(qsTr("%1 against %2"), [entry.south, entry.north])
    Accessible.description: bye ? qsTr("Bye") : entry.score || (entry.hasGame ? qsTr("Continue") : "")
    onClicked: if (!bye) menu.open()

    component Name: Paragraph {
        Layout.preferredWidth: 1
        Accessible.ignored: true
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        Name {
            text: root.entry.south
            color: Theme.southInk
            horizontalAlignment: Text.AlignRight
        }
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
        Name {
            //: A round without an opponent
            text: root.bye ? qsTr("Bye") : root.entry.north
            color: root.bye ? Theme.mutedText : Theme.northInk
        }
    }

    AppMenu {
        id: menu

        x: Math.round((root.width - width) / 2)

        AppMenuItem {
            id: playItem

            text: root.entry.score !== "" ? qsTr("Look at the game") : root.entry.hasGame ? qsTr("Continue") : qsTr("Play it here")
            offered: root.entry.score === "" || root.entry.hasGame
            onTriggered: root.playRequested()
        }
        AppMenuItem {
            text: qsTr("%1 wins").arg(root.entry.south)
            opensGroup: playItem.offered
            onTriggered: root.resultChosen(TournamentController.SouthWon)
        }
        AppMenuItem {
            text: qsTr("Draw")
            onTriggered: root.resultChosen(TournamentController.Draw)
        }
        AppMenuItem {
            text: qsTr("%1 wins").arg(root.entry.north)
            onTriggered: root.resultChosen(TournamentController.NorthWon)
        }
        AppMenuItem {
            //: A game of a tournament is lost by forfeit
            text: qsTr("%1 did not come").arg(root.entry.south)
            opensGroup: true
            onTriggered: root.resultChosen(TournamentController.NorthByForfeit)
        }
        AppMenuItem {
            text: qsTr("%1 did not come").arg(root.entry.north)
            onTriggered: root.resultChosen(TournamentController.SouthByForfeit)
        }
        AppMenuItem {
            text: qsTr("Neither came")
            onTriggered: root.resultChosen(TournamentController.BothAbsent)
        }
        AppMenuItem {
            text: qsTr("Clear the result")
            offered: root.entry.score !== ""
            opensGroup: true
            onTriggered: root.resultChosen(TournamentController.Open)
        }
    }
}
