import QtQuick
import QtQuick.Layouts
import Sowstone

// The game: the board, its players, what is happening in words, and the drawer beneath.
FocusScope {
    id: root

    required property GameController game
    property bool resultDismissed: false
    readonly property bool over: game.over
    readonly property bool mirrored: game.board.mirrored

    signal newGameRequested
    signal rulesRequested
    signal analysisRequested(lastTurn: bool)
    signal reviewRequested
    signal menuRequested(button: Item)

    function restart(): void {
        if (game.underWay) {
            restartDialog.open();
        } else {
            game.restart();
        }
    }

    function giveHint(): void {
        game.board.finishAnimation();
        if (game.personToMove) {
            gate.pass(qsTr("Take a hint?"), qsTr("Show the hint"), () => hint.ask());
        }
    }

    function analyse(lastTurn: bool): void {
        gate.pass(qsTr("Ask the coach?"), qsTr("Ask the coach"), () => root.analysisRequested(lastTurn));
    }

    function review(): void {
        gate.pass(qsTr("Ask the coach?"), qsTr("Ask the coach"), () => root.reviewRequested());
    }

    function answerLetter(key: int): bool {
        if (key === Qt.Key_R) {
            restart();
        } else if (key === Qt.Key_H) {
            giveHint();
        } else if (key === Qt.Key_A) {
            analyse(false);
        } else if (key === Qt.Key_M) {
            toolbar.drawerOpen = !toolbar.drawerOpen;
        } else {
            return false;
        }
        return true;
    }

    onOverChanged: resultDismissed = false
    Keys.onPressed: event => {
        const plain = (event.modifiers & ~Qt.ShiftModifier) === 0 && !event.isAutoRepeat;
        event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat) || plain && answerLetter(event.key);
    }

    Commentary {
        id: words

        game: root.game
    }
    HintGiver {
        id: hint

        game: root.game
        onAsked: App.tables.need(root.game.rules)
    }
    Connections {
        target: root.game

        function onConsentNeeded(cell: int): void {
            gate.pass(qsTr("Take back a move?"), qsTr("Take back"), () => cell < 0 ? root.game.undo() : root.game.play(cell));
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors { leftMargin: 0.05 * root.width; rightMargin: 0.05 * root.width }
        anchors { topMargin: Theme.gap; bottomMargin: Theme.px(10) }
        spacing: Theme.px(4)

        Item {
            Layout.fillHeight: true
        }

        // Each name plate sits by its owner's store.
        RowLayout {
            layoutDirection: root.mirrored ? Qt.RightToLeft : Qt.LeftToRight
            spacing: Theme.gap

            NamePlate {
                objectName: "northPlate"
                name: words.northName
                detail: words.northState
                active: !root.over && !root.game.southToMove
            }
            AppText {
                text: root.game.ratingAtStake ? qsTr("%1 · rated").arg(words.title) : words.title
                color: Theme.mutedText
                horizontalAlignment: root.mirrored ? Text.AlignLeft : Text.AlignRight
                Layout.fillWidth: true
            }
            TablesProgress {}
        }

        GameBoard {
            id: board

            game: root.game
            commentary: words
            hintCell: hint.cell
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            // The board takes all the height that it can use before the spacers get any.
            Layout.preferredHeight: fullHeight
            Layout.maximumHeight: fullHeight

            ResultPanel {
                anchors.centerIn: parent
                visible: root.over && !root.resultDismissed
                commentary: words
                onRematchRequested: root.game.rematch()
                onReviewRequested: root.reviewRequested()
                onNewGameRequested: root.newGameRequested()
                onDismissed: root.resultDismissed = true
            }
        }

        RowLayout {
            layoutDirection: root.mirrored ? Qt.RightToLeft : Qt.LeftToRight
            spacing: Theme.margin

            Sentences {
                readonly property bool hinting: hint.cell >= 0 && !words.promptIsWarning

                main: hinting ? hint.reason : words.prompt
                mainColor: hinting ? Theme.good : words.promptIsWarning ? Theme.warning : Theme.text
                aside: hinting ? hint.verdict : words.narration
                alignment: root.mirrored ? Text.AlignRight : Text.AlignLeft
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
            NamePlate {
                objectName: "southPlate"
                name: words.southName
                detail: words.southState
                active: !root.over && root.game.southToMove
                Layout.alignment: Qt.AlignTop
            }
        }

        Item {
            Layout.fillHeight: true
        }

        MoveList {
            visible: toolbar.drawerOpen
            game: root.game
            Layout.fillWidth: true
        }

        GameToolbar {
            id: toolbar

            game: root.game
            onHintRequested: root.giveHint()
            onWhyRequested: root.analyse(true)
            onRulesRequested: root.rulesRequested()
            onNewGameRequested: root.newGameRequested()
            onRestartRequested: root.restart()
            onMenuRequested: button => root.menuRequested(button)
        }
    }

    AppDialog {
        id: restartDialog

        title: qsTr("Start this game again?")
        message: qsTr("The game so far is kept under Games.")
        acceptText: qsTr("Restart")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.restart()
    }
    HelpGate {
        id: gate

        game: root.game
    }
}
