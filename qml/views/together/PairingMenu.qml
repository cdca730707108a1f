pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// What can be done with the game at a sheet's cursor. The keys that it shows work while it is open.
AppMenu {
    id: root

    required property TournamentController controller
    property pairingEntry game
    readonly property bool bye: game.board === 0
    readonly property bool untouched: game.score === "" && !game.hasGame

    signal stonesRequested
    signal pairingRequested
    signal absenceRequested

    component KeyedItem: AppMenuItem {
        id: item

        offered: !root.bye

        Shortcut {
            sequence: item.keys.replace("−", "-")
            enabled: root.visible && item.offered
            onActivated: item.triggered()
        }
    }
    component ResultItem: KeyedItem {
        required property int result

        onTriggered: root.controller.sheet.enter(result)
    }

    x: parent ? Math.round((parent.width - width) / 2) : 0
    onAboutToShow: game = controller.sheet.current

    AppMenuItem {
        id: playItem

        text: root.game.score !== "" ? qsTr("Look at the game") : root.game.hasGame ? qsTr("Continue") : qsTr("Play it here")
        offered: !root.bye && (root.game.score === "" || root.game.hasGame)
        onTriggered: root.controller.play()
    }
    ResultItem { text: qsTr("%1 wins").arg(root.game.south); keys: "1"; result: ResultSheet.SouthWon; opensGroup: playItem.offered }
    ResultItem { text: qsTr("Draw"); keys: "="; result: ResultSheet.Draw }
    ResultItem { text: qsTr("%1 wins").arg(root.game.north); keys: "0"; result: ResultSheet.NorthWon }
    KeyedItem { text: Commands.enterStones.text; keys: "S"; onTriggered: root.stonesRequested() }
    //: A game of a tournament is lost by forfeit
    ResultItem { text: qsTr("%1 did not come").arg(root.game.south); keys: "−"; result: ResultSheet.NorthByForfeit; opensGroup: true }
    ResultItem { text: qsTr("%1 did not come").arg(root.game.north); keys: "+"; result: ResultSheet.SouthByForfeit }
    ResultItem { text: qsTr("Neither came"); result: ResultSheet.BothAbsent }
    ResultItem { text: Commands.clearResult.text; keys: "Del"; result: ResultSheet.Open; offered: !root.untouched; opensGroup: true }
    AppMenuItem {
        text: qsTr("Swap sides")
        offered: !root.bye && root.untouched
        opensGroup: true
        onTriggered: App.notice(root.controller.pairByHand(root.game.northEntrant, root.game.southEntrant))
    }
    AppMenuItem {
        text: qsTr("Change the pairing…")
        offered: root.controller.canPairByHand && root.untouched
        onTriggered: root.pairingRequested()
    }
    AppMenuItem {
        text: qsTr("Mark an absence…")
        offered: root.controller.swiss && root.untouched
        onTriggered: root.absenceRequested()
    }
}
