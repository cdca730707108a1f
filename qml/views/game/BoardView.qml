pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The game: the board, its players, what is happening in words, and the drawer beneath.
Page {
    id: root

    required property GameController game
    required property RemotePlay remote
    property bool inTournament: false
    property bool resultDismissed: false
    property bool flipped: false
    // The board stays as it is at the end of a game.
    property bool northMovesOrMovedLast: false
    readonly property bool over: game.over
    readonly property bool mirrored: game.board.mirrored
    readonly property bool turned: game.board.turned

    signal newGameRequested
    // To offer to the player at the other machine.
    signal otherGameRequested
    signal joinRequested
    signal listRequested
    signal rulesRequested
    signal lessonRequested
    // As for `Navigator.studyGame`.
    signal studyRequested(page: int, move: int)
    signal menuRequested(button: Item)

    function restart(): void {
        if (game.remote || inTournament) {
            return;
        }
        if (game.underWay) {
            restartDialog.open();
        } else {
            game.restart();
        }
    }

    function takeNextStep(): void {
        if (inTournament) {
            listRequested();
        } else if (game.remote) {
            remote.offerRematch();
        } else {
            gameEnding.rematch();
        }
    }

    function resign(): void {
        concessions.resign();
    }

    function offerDraw(): void {
        game.offerDraw();
    }

    function flip(): void {
        flipped = !flipped;
    }

    function giveHint(): void {
        game.board.finishAnimation();
        if (game.personToMove) {
            gate.pass(qsTr("Take a hint?"), qsTr("Show the hint"), () => hint.ask());
        }
    }

    function analyse(lastTurn: bool): void {
        gate.pass(qsTr("Ask the coach?"), qsTr("Ask the coach"), () => root.studyRequested(Navigator.Analysis, lastTurn ? 0 : -1));
    }

    function review(move: int): void {
        gate.pass(qsTr("Ask the coach?"), qsTr("Ask the coach"), () => root.studyRequested(Navigator.Review, move));
    }

    function answerLetter(key: int): bool {
        if (key === Qt.Key_R) {
            restart();
        } else if (key === Qt.Key_H) {
            giveHint();
        } else if (key === Qt.Key_A) {
            analyse(false);
        } else if (key === Qt.Key_F) {
            flip();
        } else if (key === Qt.Key_V) {
            App.settings.previewsMoves = !App.settings.previewsMoves;
            App.inform(App.settings.previewsMoves ? qsTr("The preview of moves is on.") : qsTr("The preview of moves is off."));
        } else if (key === Qt.Key_P && game.watching) {
            game.halted = !game.halted;
        } else if (key === Qt.Key_M) {
            toolbar.drawerOpen = !toolbar.drawerOpen;
        } else {
            return false;
        }
        return true;
    }

    takesLetters: true
    onOverChanged: {
        resultDismissed = false;
        if (over && visible && !game.browsing) {
            Sounds.play(words.worthCheering ? "win" : "end");
        }
    }
    Keys.onEscapePressed: {
        if (result.visible) {
            resultDismissed = true;
        } else if (!board.answerChoiceKey(Qt.Key_Escape)) {
            listRequested();
        }
    }
    Keys.onPressed: event => {
        const plain = (event.modifiers & ~Qt.ShiftModifier) === 0 && !event.isAutoRepeat;
        event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat) || plain && answerLetter(event.key);
    }

    Commentary {
        id: words

        game: root.game
    }
    GameEnding {
        id: gameEnding

        game: root.game
    }

    RuleGuide {
        id: ruleGuide

        learning: Learning
        game: root.game
        Component.onCompleted: begin()
    }

    HintController {
        id: hint

        game: root.game
        onAsked: App.tables.need(root.game.rules)
    }
    Connections {
        target: root.game

        function onOpened(): void {
            root.resultDismissed = false;
        }

        function onConsentNeeded(cell: int): void {
            gate.pass(qsTr("Take back a move?"), qsTr("Take back"), () => cell < 0 ? root.game.undo() : root.game.play(cell));
        }
    }

    Announcement {
        text: hint.spoken
    }
    Binding {
        target: root
        property: "northMovesOrMovedLast"
        when: !root.over
        value: !root.game.southToMove
        restoreMode: Binding.RestoreNone
    }

    BoardTurner {
        readonly property bool followsMover: App.settings.turnsBoard && root.game.hotSeat

        view: board
        northAtBottom: root.flipped !== (root.game.remoteSouth || followsMover && root.northMovesOrMovedLast)
    }

    component Plate: NamePlate {
        id: plate

        readonly property ClockFace clock: ClockFace {
            game: root.game
            south: plate.south
            onLowChanged: if (low && plate.active && root.game.personToMove) App.announce(Words.fill(qsTr("%1 has %2 left."), [plate.name, text]))
        }

        objectName: south ? "southPlate" : "northPlate"
        name: south ? words.southName : words.northName
        detail: south ? words.southState : words.northState
        time: clock.text
        hurried: clock.low
        active: !root.over && !root.remote.ended && root.game.southToMove === south
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
    }

    ScrollColumn {
        anchors.fill: parent
        fills: true
        sideMargin: Math.round(0.05 * root.width)
        inset: Theme.space(12)
        spacing: Theme.space(4)

        Item {
            Layout.fillHeight: true
        }

        // Each name plate sits by its owner's store, whichever way the language is read.
        RowLayout {
            layoutDirection: root.mirrored === App.rightToLeft ? Qt.LeftToRight : Qt.RightToLeft
            spacing: Theme.gap
            Layout.fillHeight: false

            Plate {
                south: root.turned
                Layout.minimumWidth: Math.min(implicitWidth, 0.9 * root.width - Theme.px(110))
            }
            AppText {
                visible: !progress.visible
                text: App.saver.error !== "" ? qsTr("%1 · not saved").arg(words.title)
                    : root.game.ratingAtStake ? qsTr("%1 · rated").arg(words.title) : words.title
                color: Theme.mutedText
                font.pixelSize: Theme.narrow ? Theme.smallFont : Theme.bodyFont
                wrapMode: Text.Wrap
                horizontalAlignment: root.mirrored === App.rightToLeft ? Text.AlignRight : Text.AlignLeft
                Layout.fillWidth: true
            }
            TablesProgress {
                id: progress

                alignment: root.mirrored === App.rightToLeft ? Text.AlignRight : Text.AlignLeft
                Layout.fillWidth: true
            }
        }

        GameBoard {
            id: board

            game: root.game
            commentary: words
            hintCell: hint.cell
            arrowsStep: root.game.replay
            showsDirection: ruleGuide.guiding
            showsCounts: App.settings.showsCounts || root.over
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Math.min(fullHeight, 0.42 * root.height)
            // The board takes all the height that it can use before the spacers get any.
            Layout.preferredHeight: fullHeight
            Layout.maximumHeight: fullHeight
        }
        // The result lies over the board and follows it in the Tab order, but takes no room.
        Item {
            z: 1
            Layout.fillWidth: true
            Layout.topMargin: -Theme.space(4)

            ResultPanel {
                id: result

                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round(Math.max(-parent.y, -(board.height + height) / 2))
                width: Math.min(implicitWidth, root.width - 2 * Theme.gap)
                height: Math.min(implicitHeight, root.height - 2 * Theme.smallGap)
                visible: root.over && !root.resultDismissed
                commentary: words
                ending: gameEnding
                onVisibleChanged: if (!visible && root.visible) board.forceActiveFocus()
                nextStep: root.inTournament ? qsTr("Back to the tournament") : qsTr("Rematch")
                nextStepIsOpen: !root.game.remote || root.remote.mayOfferGame
                otherGame: root.remote.connected ? qsTr("Change the game") : qsTr("New game")
                hasNextStepOnly: root.inTournament
                onNextStepRequested: root.takeNextStep()
                onReviewRequested: move => root.studyRequested(Navigator.Review, move)
                onNewGameRequested: root.remote.connected ? root.otherGameRequested() : root.newGameRequested()
                onDismissed: root.resultDismissed = true
            }
        }

        RowLayout {
            layoutDirection: root.mirrored === App.rightToLeft ? Qt.LeftToRight : Qt.RightToLeft
            spacing: Theme.margin
            Layout.fillHeight: false

            Sentences {
                readonly property bool hinting: hint.cell >= 0 && !words.promptIsWarning

                main: board.typedDigit > 0 ? qsTr("Type the second digit, or press Enter for pit %1.").arg(board.typedDigit)
                    : hinting ? hint.reason : words.prompt
                mainColor: hinting ? Theme.good : words.promptIsWarning ? Theme.warning : Theme.text
                aside: hinting ? hint.verdict : words.narration
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.minimumWidth: 0.45 * root.width
            }
            Plate {
                south: !root.turned
                stacked: Theme.narrow
                Layout.minimumWidth: Math.min(implicitWidth, 0.45 * root.width - Theme.margin - 2)
                Layout.alignment: Qt.AlignTop
            }
        }

        Item {
            Layout.fillHeight: true
        }

        InvitationStrip {
            visible: root.remote.invitation !== "" && (root.remote.seatIsFree || networkBar.showsInvitation)
            remote: root.remote
            Layout.fillWidth: true
        }

        NetworkBar {
            id: networkBar

            visible: root.game.remote && !root.remote.seatIsFree
            remote: root.remote
            Layout.fillWidth: true
            onOtherGameRequested: root.otherGameRequested()
            onJoinRequested: root.joinRequested()
        }

        GuideStrip {
            guide: ruleGuide
            Layout.fillWidth: true
            onLessonRequested: root.lessonRequested()
        }

        MoveList {
            visible: toolbar.drawerOpen
            game: root.game
            Layout.fillWidth: true
        }

        GameToolbar {
            id: toolbar

            room: 0.9 * root.width
            remote: root.remote
            restarts: !root.game.remote && !root.inTournament
            game: root.game
            onHintRequested: root.giveHint()
            onWhyRequested: root.analyse(true)
            onRulesRequested: root.rulesRequested()
            onNewGameRequested: root.game.linked && root.remote.connected ? leaveDialog.open() : root.newGameRequested()
            onRestartRequested: root.restart()
            onMenuRequested: button => root.menuRequested(button)
        }
    }

    Confetti {
        anchors.fill: parent
        due: gameEnding.fresh && words.worthCheering && result.visible
    }

    AppDialog {
        id: restartDialog

        title: qsTr("Start this game again?")
        message: qsTr("The game so far is kept under Games.")
        acceptText: qsTr("Restart")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.restart()
    }
    AppDialog {
        id: leaveDialog

        title: qsTr("Leave this game?")
        message: qsTr("Continue brings you back to it. %1 can claim it if you stay away for a minute.").arg(root.remote.opponent)
        //: Goes away from a game with another machine
        acceptText: qsTr("Leave")
        rejectText: qsTr("Keep playing")
        onAccepted: root.newGameRequested()
    }
    Concessions {
        id: concessions

        game: root.game
        commentary: words
    }

    HelpGate {
        id: gate

        game: root.game
    }
}
