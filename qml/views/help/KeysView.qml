import QtQuick
import Sowstone

View {
    id: root

    title: qsTr("Keys")

    Document {
        maximumWidth: Theme.px(760)
        spacing: Theme.space(20)
        Accessible.name: root.title

        Section {
            title: qsTr("On the board")
            rowSpacing: Theme.smallGap

            KeyRow {
                keys: ["1–9"]
                does: qsTr("Play a pit, counting in the direction of sowing")
            }
            KeyRow {
                keys: ["10–32"]
                does: qsTr("On a long board, type both digits. For pit 1, type 1 and press Enter")
            }
            KeyRow {
                keys: ["← ↑ → ↓"]
                does: qsTr("Choose a pit, and see what it would do")
            }
            KeyRow {
                keys: ["Enter"]
                does: qsTr("Play the chosen pit")
            }
            KeyRow {
                keys: ["← →"]
                does: qsTr("After a pit: choose its direction, a safari or a reversal")
            }
            KeyRow {
                keys: ["↓", "1–8"]
                does: qsTr("On four rows: go to your back row, and play a pit there")
            }
            KeyRow {
                keys: ["X"]
                does: qsTr("Swap sides, under the pie rule")
            }
            KeyRow {
                keys: ["B"]
                does: qsTr("Read out the whole board")
            }
            KeyRow {
                keys: ["H"]
                does: qsTr("Hint")
            }
            KeyRow {
                keys: ["A"]
                does: qsTr("Analysis")
            }
            KeyRow {
                keys: ["M"]
                does: qsTr("Show or hide the moves")
            }
            KeyRow {
                keys: ["PgUp", "PgDn"]
                does: qsTr("Look at the previous or the next move")
            }
            KeyRow {
                keys: ["← →"]
                does: qsTr("The same in a replay; with Shift in a game that goes on")
            }

            KeyRow {
                keys: ["Home", "End"]
                does: qsTr("Look at the start, or at the latest move")
            }

            KeyRow {
                keys: ["P"]
                does: qsTr("Pause a game between two computers, or let it go on")
            }

            KeyRow {
                keys: ["F"]
                does: qsTr("Flip the board")
            }

            KeyRow {
                keys: ["V"]
                does: qsTr("Turn the preview of moves off or on")
            }

            KeyRow {
                keys: ["Ctrl+Z"]
                does: qsTr("Undo")
            }
            KeyRow {
                keys: ["Ctrl+Shift+Z"]
                does: qsTr("Redo")
            }
            KeyRow {
                keys: ["R"]
                does: qsTr("Restart")
            }
        }
        Section {
            //: Where these keys work. Home is the first view
            title: qsTr("On Home and at a board")
            rowSpacing: Theme.smallGap

            KeyRow {
                keys: ["L"]
                does: qsTr("Leaderboard")
            }
            KeyRow {
                keys: ["S"]
                does: qsTr("Turn the sound off or on")
            }
            KeyRow {
                keys: ["Q"]
                does: qsTr("Quit")
            }
        }
        Section {
            title: qsTr("Games and positions")
            rowSpacing: Theme.smallGap

            KeyRow {
                keys: ["A–Z"]
                does: qsTr("In the gallery: go to the game whose name you type")
            }
            KeyRow {
                keys: ["Ctrl+O"]
                does: qsTr("Open a game")
            }
            KeyRow {
                keys: ["Ctrl+S"]
                does: qsTr("Save the game")
            }
            KeyRow {
                keys: ["Ctrl+C"]
                does: qsTr("Copy the position")
            }
            KeyRow {
                keys: ["Ctrl+Shift+C"]
                does: qsTr("Copy the game")
            }
            KeyRow {
                keys: ["Ctrl+V"]
                does: qsTr("Paste a position or game")
            }
        }
        Section {
            title: qsTr("Studying games")
            rowSpacing: Theme.smallGap

            KeyRow {
                keys: ["N"]
                does: qsTr("Show another move that was tried here")
            }
            KeyRow {
                keys: ["C"]
                does: qsTr("Comment")
            }
            KeyRow {
                keys: ["Esc"]
                does: qsTr("Leave the comment")
            }
            KeyRow {
                keys: ["P"]
                does: qsTr("Promote this variation")
            }
            KeyRow {
                keys: ["Del"]
                does: qsTr("Delete from this move on")
            }
            KeyRow {
                keys: ["Ctrl+F"]
                does: qsTr("Search")
            }
            KeyRow {
                keys: ["Ctrl+A"]
                does: qsTr("Select all")
            }
        }
        Section {
            title: qsTr("Position editor")
            rowSpacing: Theme.smallGap

            KeyRow {
                keys: ["0–9", "+", "−"]
                does: qsTr("Set the stones of the chosen pit")
            }
            KeyRow {
                keys: ["Enter"]
                does: qsTr("Go on to the next pit")
            }
            KeyRow {
                keys: ["X", "Shift+X"]
                does: qsTr("Mark the pit: a tuzdyk, a house or the like")
            }
        }
        Section {
            title: qsTr("Everywhere")
            rowSpacing: Theme.smallGap

            KeyRow {
                keys: ["Tab", "Shift+Tab"]
                does: qsTr("Go to the next or the previous control")
            }
            KeyRow {
                keys: ["Enter"]
                does: qsTr("Press the control")
            }
            KeyRow {
                keys: ["Esc"]
                does: qsTr("Back")
            }
            KeyRow {
                keys: ["Del"]
                does: qsTr("Delete the chosen game in a list")
            }
            KeyRow {
                keys: ["F11"]
                does: qsTr("Full screen")
            }
            KeyRow {
                keys: ["?", "F1"]
                does: qsTr("Show these keys")
            }
            KeyRow {
                keys: ["Ctrl+Q"]
                does: qsTr("Quit")
            }
        }
    }
}
