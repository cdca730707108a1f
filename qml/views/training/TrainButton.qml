import QtQuick
import Sowstone

// The ways to train with the game or the position of a study.
MenuButton {
    id: root

    required property Navigator navigator
    required property Study study
    readonly property Commentary words: Commentary {
        game: root.study.game
    }
    readonly property RepertoireDialog adding: RepertoireDialog {
        board: root.study.game
    }

    signal playRequested

    //: A verb: practise
    text: qsTr("Train")
    iconName: "target"
    flat: true

    AppMenuItem {
        //: %1 is a player
        text: qsTr("Guess the moves of %1").arg(root.words.southName)
        offered: root.study.hasMoves
        onTriggered: root.navigator.openGuessing(root.study.mainLine(), true)
    }
    AppMenuItem {
        text: qsTr("Guess the moves of %1").arg(root.words.northName)
        offered: root.study.hasMoves
        onTriggered: root.navigator.openGuessing(root.study.mainLine(), false)
    }
    AppMenuItem {
        text: qsTr("Play it out against the computer…")
        offered: !root.study.game.over
        onTriggered: root.playRequested()
    }
    AppMenuItem {
        text: qsTr("Win it against the best defence")
        offered: !root.study.game.over
        onTriggered: root.navigator.openEnding(root.study.lineShown(), false)
    }
    AppMenuItem {
        //: The openings that a player has prepared
        text: qsTr("Add to my repertoire…")
        opensGroup: true
        onTriggered: root.adding.ask()
    }
    AppMenuItem {
        text: qsTr("My training")
        onTriggered: root.navigator.openTraining()
    }
    AppMenuItem {
        text: qsTr("Puzzles from reviewed games")
        onTriggered: {
            Learning.refresh();
            root.navigator.openPuzzles("");
        }
    }
}
