pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The game: the board, its players, what is happening in words, and the drawer beneath.
FocusScope {
    id: root

    required property Navigator navigator
    readonly property GameController game: navigator.game
    readonly property RemotePlay remote: navigator.remote
    readonly property bool inTournament: game.tournament !== ""
    property bool resultDismissed: false
    property bool flipped: false
    // The board stays as it is at the end of a game.
    property bool northMovesOrMovedLast: false
    readonly property bool over: game.over
    readonly property bool mirrored: game.board.mirrored
    readonly property bool turned: game.board.turned

    // To Home, or else one page back. The other machine's player is not left without a question.
    function leave(toHome: bool): void {
        leaveDialog.toHome = toHome;
        game.linked && remote.connected ? leaveDialog.open() : leaveDialog.discarded();
    }

    function takeNextStep(): void {
        if (inTournament) {
            navigator.returnToTournament(game.tournament);
        } else if (game.remote) {
            remote.offerRematch();
        } else {
            gameEnding.rematch();
        }
    }

    function giveHint(): void {
        game.board.finishAnimation();
        if (game.personToMove) {
            gate.pass(qsTr("Take a hint?"), qsTr("Show the hint"), () => hint.ask());
        }
    }

    // As for `Navigator.openStudy`.
    function study(panel: int, move: int): void {
        if (game.awaitsSecondChoice) {
            App.inform(qsTr("The coach waits until both have chosen."));
            return;
        }
        gate.pass(qsTr("Ask the coach?"), qsTr("Ask the coach"), () => root.navigator.openStudy(root.game.snapshot(), panel, move));
    }

    function answerStepKey(key: int, modifiers: int): bool {
        const steps = ((modifiers & Qt.ShiftModifier) !== 0) !== board.arrowsStep;
        if (key === Qt.Key_PageUp || key === Qt.Key_Left && steps) {
            game.showMove(game.ply - 1);
        } else if (key === Qt.Key_PageDown || key === Qt.Key_Right && steps) {
            game.step();
        } else if (key === Qt.Key_Home || key === Qt.Key_End) {
            key === Qt.Key_Home ? game.showMove(0) : game.showLatest();
        } else {
            return false;
        }
        return true;
    }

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
            leave(false);
        }
    }
    Keys.onPressed: event => event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat)
        || answerStepKey(event.key, event.modifiers)

    Handler { command: Commands.home; enabled: root.game.linked; onTriggered: root.leave(true) }
    Handler { command: Commands.undo; enabled: !root.inTournament; onTriggered: root.game.undo() }
    Handler { command: Commands.redo; enabled: !root.inTournament; onTriggered: root.game.redo() }
    Handler { command: Commands.hint; onTriggered: root.giveHint() }
    Handler { command: Commands.analyse; onTriggered: root.study(Study.Analysis, -1) }
    Handler { command: Commands.review; enabled: root.game.ply > 0; onTriggered: root.study(Study.Review, -1) }
    Handler { command: Commands.flip; onTriggered: root.flipped = !root.flipped }
    Handler { command: Commands.moves; onTriggered: toolbar.drawerOpen = !toolbar.drawerOpen }
    Handler { command: Commands.pause; enabled: root.game.watching; onTriggered: root.game.halted = !root.game.halted }
    Handler { command: Commands.playOn; enabled: root.game.canPlayOn; onTriggered: root.game.playOn() }
    Handler { command: Commands.resign; enabled: root.game.canConcede && !root.remote.ended; onTriggered: concessions.resign() }

    Handler {
        command: Commands.offerDraw
        enabled: root.game.canConcede && (!root.game.remote || root.remote.mayOfferDraw)
        onTriggered: root.game.offerDraw()
    }

    Handler {
        command: Commands.restart
        enabled: root.game.canRestart
        onTriggered: root.game.underWay ? restartDialog.open() : root.game.restart()
    }

    Handler {
        command: Commands.preview
        onTriggered: {
            App.settings.previewsMoves = !App.settings.previewsMoves;
            App.inform(App.settings.previewsMoves ? qsTr("The preview of moves is on.") : qsTr("The preview of moves is off."));
        }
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
        onAsked: {
            App.learner.need(root.game.rules);
            App.tables.need(root.game.rules);
        }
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

    // Another machine's clock would not wait, and nobody may be watching two computers.
    Binding {
        target: root.game.board
        property: "waitsBetweenRounds"
        value: !root.game.linked && !root.game.watching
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
            Paragraph {
                visible: !progress.visible
                text: App.saver.error !== "" ? qsTr("%1 · not saved").arg(words.title)
                    : root.game.kindName === "" ? words.title : words.title + " · " + root.game.kindName
                color: Theme.mutedText
                font.pixelSize: Theme.narrow ? Theme.smallFont : Theme.bodyFont
                horizontalAlignment: root.mirrored === App.rightToLeft ? Text.AlignRight : Text.AlignLeft
            }
            BackgroundWork {
                id: progress

                alignment: root.mirrored === App.rightToLeft ? Text.AlignRight : Text.AlignLeft
                Layout.fillWidth: true
            }
        }

        GameBoard {
            id: board

            game: root.game
            commentary: words
            followsMover: root.game.personToMove || root.game.linked
            moverIsSouth: root.game.linked ? !root.game.remoteSouth : root.game.southToMove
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

            RoundPanel {
                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round(Math.max(-parent.y, -(board.height + height) / 2))
                width: Math.min(implicitWidth, root.width - 2 * Theme.gap)
                visible: root.game.board.betweenRounds
                commentary: words
                waits: root.game.board.waitsBetweenRounds
                onVisibleChanged: if (!visible && root.visible) board.forceActiveFocus()
                onContinued: root.game.board.skipAhead()
            }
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
                otherGame: root.remote.connected ? qsTr("Change the game") : Commands.home.text
                hasNextStepOnly: root.inTournament
                asksName: Profiles.asksName && !root.game.remote && (root.game.south === Profiles.current || root.game.north === Profiles.current)
                onNextStepRequested: root.takeNextStep()
                onReviewRequested: move => root.study(Study.Review, move)
                onOtherGameRequested: root.remote.connected ? root.navigator.openGameOffer() : root.leave(true)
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
            onOtherGameRequested: root.navigator.openGameOffer()
            onJoinRequested: {
                const [navigator, name] = [root.navigator, root.game.conceder];
                navigator.goHome();
                navigator.openJoin(name);
            }
        }

        GuideStrip {
            guide: ruleGuide
            Layout.fillWidth: true
            onLessonRequested: root.navigator.openLesson(root.game.rules)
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
            offersBack: root.navigator.boardDepth > 2
            game: root.game
            onWhyRequested: root.study(Study.Analysis, 0)
            onRulesRequested: root.navigator.openRules(root.game.rules)
            onBackRequested: root.leave(false)
        }
    }

    Confetti {
        anchors.fill: parent
        due: gameEnding.fresh && words.worthCheering && result.visible
    }

    AppDialog {
        id: restartDialog

        title: qsTr("Start this game again?")
        message: qsTr("The game so far is kept under Saved games.")
        acceptText: qsTr("Restart")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.restart()
    }
    AppDialog {
        id: leaveDialog

        property bool toHome

        title: qsTr("Leave this game?")
        message: qsTr("Continue brings you back to it. %1 can claim it if you stay away for a minute.").arg(root.remote.opponent)
        acceptText: qsTr("Keep playing")
                //: Goes away from a game with another machine
                rejectText: qsTr("Leave")
                discards: true
                onDiscarded: toHome ? root.navigator.goHome() : root.navigator.back()
    }
    Concessions {
        id: concessions

        game: root.game
    }

    HelpGate {
        id: gate

        game: root.game
    }
}
