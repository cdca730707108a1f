import QtQuick
import Sowstone

// What is about the game is offered only while the game shows.
AppMenu {
    id: root

    required property Navigator navigator
    required property RecordActions records
    readonly property BoardView board: navigator.currentItem as BoardView

    signal quitRequested

    x: parent && !App.rightToLeft ? parent.width - width : 0
    // The board's button is at the bottom, and a menu pushed back over it would have Quit under the pointer.
    y: board ? -height - Theme.space(4) : Theme.controlHeight + Theme.space(4)

    AppMenuItem {
        text: qsTr("Back to the list")
        keys: "Esc"
        offered: root.board !== null && root.navigator.listOfGame >= 0
        onTriggered: root.navigator.returnToList()
    }

    AppMenuItem {
        text: qsTr("Offer a draw")
        offered: root.board !== null && root.navigator.game.canConcede && (!root.navigator.game.remote || root.navigator.remote.mayOfferDraw)
        onTriggered: root.board.offerDraw()
    }

    AppMenuItem {
        text: qsTr("Resign…")
        offered: root.board !== null && root.navigator.game.canConcede && !root.navigator.remote.ended
        onTriggered: root.board.resign()
    }

    AppMenuItem {
        //: Goes on with a game that ended early, as a new game
        text: qsTr("Play on")
        offered: root.board !== null && root.navigator.game.canPlayOn
        onTriggered: root.navigator.game.playOn()
    }

    AppMenuItem {
        text: qsTr("Flip the board")
        keys: "F"
        offered: root.board !== null
        onTriggered: root.board.flip()
    }

    AppMenuItem {
        text: qsTr("Analysis")
        keys: "A"
        opensGroup: true
        offered: root.board !== null
        onTriggered: root.board.analyse(false)
    }
    AppMenuItem {
        text: qsTr("Review this game")
        offered: root.board !== null && root.navigator.game.ply > 0
        onTriggered: root.board.review(-1)
    }
    AppMenuItem {
        text: qsTr("Position editor")
        onTriggered: root.navigator.openEditor(root.board ? root.navigator.game.rules : App.settings.lastRules, "")
    }
    AppMenuItem {
        text: qsTr("Open a game…")
        keys: "Ctrl+O"
        opensGroup: true
        onTriggered: root.records.openDialog()
    }
    AppMenuItem {
        text: qsTr("Save this game…")
        keys: "Ctrl+S"
        offered: root.navigator.gameShown
        onTriggered: root.records.saveDialog()
    }
    AppMenuItem {
        text: qsTr("Save as PGN…")
        offered: root.navigator.gameShown && (root.records.studied ?? root.navigator.game).board.numbered
        onTriggered: root.records.savePgnDialog()
    }

    AppMenuItem {
        text: qsTr("Copy the position")
        keys: "Ctrl+C"
        offered: root.navigator.gameShown
        onTriggered: root.records.copyPosition()
    }
    AppMenuItem {
        text: qsTr("Copy the game")
        keys: "Ctrl+Shift+C"
        offered: root.navigator.gameShown
        onTriggered: root.records.copyGame()
    }
    AppMenuItem {
        text: qsTr("Paste a position or game")
        keys: "Ctrl+V"
        onTriggered: root.records.paste()
    }
    AppMenuItem {
        text: qsTr("Leaderboard")
        keys: "L"
        opensGroup: true
        onTriggered: root.navigator.open(Navigator.Leaderboard)
    }
    AppMenuItem {
        text: qsTr("Games")
        offered: root.board !== null
        onTriggered: root.navigator.open(Navigator.Games)
    }
    AppMenuItem {
        text: qsTr("Join a game")
        offered: !root.navigator.boardBeneath
        onTriggered: root.navigator.open(Navigator.Join)
    }
    AppMenuItem {
        text: qsTr("Tournaments")
        offered: root.board === null
        onTriggered: root.navigator.open(Navigator.Tournaments)
    }
    AppMenuItem {
        text: qsTr("Learn")
        onTriggered: root.navigator.open(Navigator.Learn)
    }
    AppMenuItem {
        text: qsTr("Settings")
        offered: root.board !== null
        onTriggered: root.navigator.open(Navigator.Settings)
    }
    AppMenuItem {
        text: App.settings.fullScreen ? qsTr("Leave full screen") : qsTr("Full screen")
        keys: "F11"
        opensGroup: true
        onTriggered: App.settings.fullScreen = !App.settings.fullScreen
    }
    AppMenuItem {
        //: The keys of the keyboard
        text: qsTr("Keys")
        keys: "?"
        onTriggered: root.navigator.open(Navigator.Keys)
    }
    AppMenuItem {
        text: qsTr("About Sowstone")
        offered: root.board === null
        onTriggered: root.navigator.open(Navigator.About)
    }
    AppMenuItem {
        text: qsTr("Quit")
        keys: "Ctrl+Q"
        onTriggered: root.quitRequested()
    }
}
