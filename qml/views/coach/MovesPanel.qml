import QtQuick
import QtQuick.Layouts
import Sowstone

// The game itself, to step through. A move played here goes on at the board.
StudyPanel {
    id: root

    signal boardRequested

    Keys.onPressed: event => event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat)

    Connections {
        target: root.game

        function onMoved(): void {
            root.boardRequested();
        }
    }

    GameBoard {
        id: board

        game: root.game
        commentary: root.words
        arrowsStep: true
        focus: true
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 0.45 * root.height
    }

    RowLayout {
        spacing: Theme.gap
        Layout.fillHeight: false

        Sentences {
            main: root.game.over ? root.words.gameOver : root.words.prompt
            mainColor: root.words.promptIsWarning ? Theme.warning : Theme.text
            aside: root.words.narration
            Layout.fillWidth: true
            Layout.preferredWidth: 1
        }
        AppButton {
            visible: !root.game.over || root.game.canPlayOn
            text: root.game.over ? qsTr("Play on") : qsTr("Play from here")
            iconName: "play"
            collapsed: Theme.narrow
            onClicked: root.game.over ? root.game.playOn() : root.boardRequested()
        }
    }

    MoveList {
        game: root.game
        Layout.fillWidth: true
    }
}
