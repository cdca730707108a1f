pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game of a round, or a player who has none. It takes its result by a key, or from its menu.
ListRow {
    id: root

    required property pairingEntry entry
    required property bool canPairByHand
    required property bool canMarkAbsence
    readonly property bool bye: entry.board === 0
    readonly property bool untouched: entry.score === "" && !entry.hasGame

    signal playRequested
    // A `TournamentController.Result`.
    signal resultChosen(result: int)
    signal stonesRequested
    signal swapRequested
    signal pairingRequested
    signal absenceRequested

    text: bye ? entry.south : Words.fill(qsTr("%1 against %2"), [entry.south, entry.north])
    verticalPadding: Theme.space(5)
    Accessible.description: bye ? entry.north
        : [qsTr("Board %1").arg(entry.board), entry.score || (entry.hasGame ? qsTr("Continue") : "")].join(", ")
    onClicked: {
        forceActiveFocus();
        if (!bye || canPairByHand) {
            menu.open();
        }
    }
    Keys.onPressed: event => {
        const results = {
            [Qt.Key_1]: TournamentController.SouthWon, [Qt.Key_0]: TournamentController.NorthWon,
            [Qt.Key_5]: TournamentController.Draw, [Qt.Key_Equal]: TournamentController.Draw, [Qt.Key_onehalf]: TournamentController.Draw,
            [Qt.Key_Plus]: TournamentController.SouthByForfeit, [Qt.Key_Minus]: TournamentController.NorthByForfeit,
            [Qt.Key_Delete]: TournamentController.Open
        };
        const wantsStones = event.key === Qt.Key_S || event.key === Qt.Key_Asterisk;
        event.accepted = !bye && (wantsStones || event.key in results);
        if (event.accepted && !event.isAutoRepeat) {
            wantsStones ? stonesRequested() : resultChosen(results[event.key]);
        }
    }

    component Name: Paragraph {
        Layout.preferredWidth: 1
        Accessible.ignored: true
    }
    component Stones: AppText {
        visible: text !== ""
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
        }
        RowLayout {
            Layout.preferredWidth: 1

            Name {
                text: root.entry.south
                color: Theme.southInk
                horizontalAlignment: Text.AlignRight
            }
            Stones { text: root.entry.southStones && `(${root.entry.southStones})` }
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
        RowLayout {
            Layout.preferredWidth: 1

            Stones { text: root.entry.northStones && `(${root.entry.northStones})` }
            Name {
                text: root.entry.north
                color: root.bye ? Theme.mutedText : Theme.northInk
            }
        }
    }

    component ResultItem: AppMenuItem {
        required property int result

        offered: !root.bye
        onTriggered: root.resultChosen(result)
    }

    AppMenu {
        id: menu

        x: Math.round((root.width - width) / 2)

        AppMenuItem {
            id: playItem

            text: root.entry.score !== "" ? qsTr("Look at the game") : root.entry.hasGame ? qsTr("Continue") : qsTr("Play it here")
            offered: !root.bye && (root.entry.score === "" || root.entry.hasGame)
            onTriggered: root.playRequested()
        }
        ResultItem { text: qsTr("%1 wins").arg(root.entry.south); keys: "1"; result: TournamentController.SouthWon; opensGroup: playItem.offered }
        ResultItem { text: qsTr("Draw"); keys: "="; result: TournamentController.Draw }
        ResultItem { text: qsTr("%1 wins").arg(root.entry.north); keys: "0"; result: TournamentController.NorthWon }
        AppMenuItem {
            text: Commands.enterStones.text
            keys: "S"
            offered: !root.bye
            onTriggered: root.stonesRequested()
        }
        //: A game of a tournament is lost by forfeit
        ResultItem { text: qsTr("%1 did not come").arg(root.entry.south); keys: "−"; result: TournamentController.NorthByForfeit; opensGroup: true }
        ResultItem { text: qsTr("%1 did not come").arg(root.entry.north); keys: "+"; result: TournamentController.SouthByForfeit }
        ResultItem { text: qsTr("Neither came"); result: TournamentController.BothAbsent }
        ResultItem { text: Commands.clearResult.text; keys: "Del"; result: TournamentController.Open; offered: !root.untouched; opensGroup: true }
        AppMenuItem {
            text: qsTr("Swap sides")
            offered: !root.bye && root.untouched
            opensGroup: true
            onTriggered: root.swapRequested()
        }
        AppMenuItem {
            text: qsTr("Change the pairing…")
            offered: root.canPairByHand && root.untouched
            onTriggered: root.pairingRequested()
        }
        AppMenuItem {
            text: qsTr("Mark an absence…")
            offered: root.canMarkAbsence && root.untouched
            onTriggered: root.absenceRequested()
        }
    }
}
