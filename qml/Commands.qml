pragma Singleton
import QtQuick
import Sowstone.App

// The one list of commands, which menus, buttons, keys and the list of keys all read. Keys that go to whatever has the
// focus, such as arrows and digits, are here for that list and have no `Handler`.
QtObject {
    id: root
    readonly property Command pitByDigit: Command {
        text: qsTr("Play a pit, counting in the direction of sowing")
        group: Command.Board
        keys: ["1–9"]
    }
    readonly property Command pitByDigits: Command {
        text: qsTr("On a long board, type both digits. For pit 1, type 1 and press Enter")
        group: Command.Board
        keys: ["10–32"]
    }
    readonly property Command choosePit: Command {
        text: qsTr("Choose a pit, and see what it would do")
        group: Command.Board
        keys: ["← ↑ → ↓"]
    }
    readonly property Command playPit: Command { text: qsTr("Play the chosen pit"); group: Command.Board; keys: ["Enter"] }
    readonly property Command chooseDirection: Command {
        text: qsTr("After a pit: choose its direction, a safari or a reversal")
        group: Command.Board
        keys: ["← →"]
    }
    readonly property Command backRow: Command {
        text: qsTr("On four rows: go to your back row, and play a pit there")
        group: Command.Board
        keys: ["↓", "1–8"]
    }
    readonly property Command swap: Command { text: qsTr("Swap sides, under the pie rule"); group: Command.Board; keys: ["X"] }
    readonly property Command readBoard: Command { text: qsTr("Read out the whole board"); group: Command.Board; keys: ["B"] }
    readonly property Command hint: Command { text: qsTr("Hint"); iconName: "bulb"; group: Command.Board; keys: ["H"] }
    readonly property Command analyse: Command { text: qsTr("Analysis"); group: Command.Board; keys: ["A"] }
    readonly property Command review: Command { text: qsTr("Review this game"); group: Command.Board }
    readonly property Command moves: Command {
        text: qsTr("Moves")
        help: qsTr("Show or hide the moves")
        iconName: "list"
        group: Command.Board
        keys: ["M"]
    }
    readonly property Command step: Command {
        text: qsTr("Look at the previous or the next move")
        group: Command.Board
        keys: ["PgUp", "PgDn"]
    }
    readonly property Command stepByArrows: Command {
        text: qsTr("The same in a replay; with Shift in a game that goes on")
        group: Command.Board
        keys: ["← →"]
    }
    readonly property Command stepToEnds: Command {
        text: qsTr("Look at the start, or at the latest move")
        group: Command.Board
        keys: ["Home", "End"]
    }
    readonly property Command pause: Command {
        text: qsTr("Pause a game between two computers, or let it go on")
        group: Command.Board
        keys: ["P"]
    }
    readonly property Command flip: Command { text: qsTr("Flip the board"); group: Command.Board; keys: ["F"] }
    readonly property Command preview: Command {
        text: qsTr("Turn the preview of moves off or on")
        group: Command.Board
        keys: ["V"]
    }
    readonly property Command undo: Command {
        text: qsTr("Undo")
        iconName: "undo"
        group: Command.Board
        keys: ["Ctrl+Z"]
        repeats: true
    }
    readonly property Command redo: Command {
        text: qsTr("Redo")
        iconName: "redo"
        group: Command.Board
        keys: ["Ctrl+Shift+Z", "Ctrl+Y"]
        repeats: true
    }
    readonly property Command restart: Command { text: qsTr("Restart"); group: Command.Board; keys: ["R"] }
    readonly property Command offerDraw: Command { text: qsTr("Offer a draw"); group: Command.Board }
    readonly property Command resign: Command { text: qsTr("Resign…"); group: Command.Board }
    //: Goes on with a game that ended early, as a new game
    readonly property Command playOn: Command { text: qsTr("Play on"); group: Command.Board }

    readonly property Command leaderboard: Command {
        text: qsTr("Leaderboard")
        iconName: "trophy"
        group: Command.HomeAndBoard
        keys: ["L"]
    }
    readonly property Command sound: Command { text: qsTr("Turn the sound off or on"); group: Command.HomeAndBoard; keys: ["S"] }
    readonly property Command quitByLetter: Command { text: qsTr("Quit"); group: Command.HomeAndBoard; keys: ["Q"] }

    readonly property Command typeGame: Command {
        text: qsTr("In the gallery: go to the game whose name you type")
        group: Command.Records
        keys: ["A–Z"]
    }
    readonly property Command openFile: Command {
        text: qsTr("Open a game…")
        help: qsTr("Open a game")
        group: Command.Records
        keys: ["Ctrl+O"]
    }
    readonly property Command save: Command {
        text: qsTr("Save this game…")
        help: qsTr("Save the game")
        group: Command.Records
        keys: ["Ctrl+S"]
    }
    readonly property Command savePgn: Command { text: qsTr("Save as PGN…"); group: Command.Records }
    readonly property Command copyPosition: Command { text: qsTr("Copy the position"); group: Command.Records; keys: ["Ctrl+C"] }
    readonly property Command copyGame: Command { text: qsTr("Copy the game"); group: Command.Records; keys: ["Ctrl+Shift+C"] }
    readonly property Command paste: Command { text: qsTr("Paste a position or game"); group: Command.Records; keys: ["Ctrl+V"] }
    readonly property Command editor: Command { text: qsTr("Position editor"); group: Command.Records }

    readonly property Command otherLine: Command {
        text: qsTr("Show another move that was tried here")
        group: Command.Study
        keys: ["N"]
    }
    readonly property Command comment: Command { text: qsTr("Comment"); group: Command.Study; keys: ["C"] }
    readonly property Command leaveComment: Command { text: qsTr("Leave the comment"); group: Command.Study; keys: ["Esc"] }
    //: Puts it in the place of the line that it branches from
    readonly property Command promote: Command { text: qsTr("Promote this variation"); group: Command.Study; keys: ["P"] }
    readonly property Command cut: Command { text: qsTr("Delete from this move on"); group: Command.Study; keys: ["Del"] }
    readonly property Command draw: Command {
        text: qsTr("Begin or end an arrow or a mark. The right mouse button draws too")
        group: Command.Study
        keys: ["D"]
    }
    readonly property Command erase: Command { text: qsTr("Remove the arrows and marks"); group: Command.Study; keys: ["E"] }
    readonly property Command search: Command { text: qsTr("Search"); group: Command.Study; keys: ["Ctrl+F"] }
    readonly property Command selectAll: Command { text: qsTr("Select all"); group: Command.Study; keys: ["Ctrl+A"] }

    readonly property Command setStones: Command {
        text: qsTr("Set the stones of the chosen pit")
        group: Command.Editor
        keys: ["0–9", "+", "−"]
    }
    readonly property Command nextPit: Command { text: qsTr("Go on to the next pit"); group: Command.Editor; keys: ["Enter"] }
    readonly property Command markPit: Command {
        text: qsTr("Mark the pit: a tuzdyk, a house or the like")
        group: Command.Editor
        keys: ["X", "Shift+X"]
    }

    readonly property Command enterResult: Command {
        text: qsTr("South wins, North wins, or a draw")
        group: Command.Tournament
        keys: ["1", "0", "=", "5"]
    }
    readonly property Command enterForfeit: Command { text: qsTr("South wins or loses by forfeit"); group: Command.Tournament; keys: ["+", "−"] }
    readonly property Command enterStones: Command { text: qsTr("Enter the stones…"); group: Command.Tournament; keys: ["S", "*"] }
    readonly property Command clearResult: Command { text: qsTr("Clear the result"); group: Command.Tournament; keys: ["Del"] }
    //: In the list of a tournament's players
    readonly property Command moveSeed: Command { text: qsTr("Move a player up or down"); group: Command.Tournament; keys: ["Alt+↑", "Alt+↓"] }

    readonly property Command nextControl: Command {
        text: qsTr("Go to the next or the previous control")
        keys: ["Tab", "Shift+Tab"]
    }
    readonly property Command pressControl: Command { text: qsTr("Press the control"); keys: ["Enter"] }
    readonly property Command back: Command { text: qsTr("Back"); keys: ["Esc"] }
    //: The first view of the program
    readonly property Command home: Command { text: qsTr("Home"); iconName: "house"; keys: ["Alt+Home"] }
    readonly property Command deleteRow: Command { text: qsTr("Delete the chosen game in a list"); keys: ["Del"] }
    readonly property Command progress: Command { text: qsTr("Progress"); iconName: "star" }
    //: The list of games that were played or imported
    readonly property Command savedGames: Command { text: qsTr("Saved games"); iconName: "history" }
    readonly property Command editPerson: Command { text: qsTr("Name and picture…") }
    //: Opens the page with a person's games and ratings
    readonly property Command results: Command { text: qsTr("My results") }
    readonly property Command join: Command { text: qsTr("Join a game") }
    readonly property Command tournaments: Command { text: qsTr("Tournaments") }
    readonly property Command settings: Command { text: qsTr("Settings"); iconName: "settings" }
    readonly property Command fullScreen: Command {
        text: App.settings.fullScreen ? qsTr("Leave full screen") : qsTr("Full screen")
        keys: ["F11"]
        worksInPopups: true
    }
    //: The keys of the keyboard
    readonly property Command showKeys: Command {
        text: qsTr("Keys")
        help: qsTr("Show these keys")
        iconName: "keyboard"
        keys: ["?", "F1"]
    }
    readonly property Command about: Command { text: qsTr("About Sowstone"); iconName: "info" }
    readonly property Command quit: Command { text: qsTr("Quit"); keys: ["Ctrl+Q"]; worksInPopups: true }

    function withKeysIn(group: int): var {
        return Object.values(root).filter(one => one instanceof Command && one.group === group && one.keys.length > 0);
    }
}
