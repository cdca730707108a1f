pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The game: the board, its players, what is happening in words, and its tools.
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
    property bool boardStands: false
    // Each name plate sits by its owner's store, or on a standing board by their pits, whichever way the language is read.
    readonly property bool nearPlateAtEnd: (game.board.mirrored !== boardStands) === App.rightToLeft
    readonly property bool turned: game.board.turned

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
            gate.pass(qsTr("Take a hint?"), qsTr("Show the hint"), () => {
                moveExplainer.dismiss();
                if (!ruleGuide.hint()) {
                    hints.ask();
                }
            });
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
            Sounds.play(scoreline.worthCheering ? "win" : "end");
        }
    }
    // It closes whatever is open before it leaves the game.
    Keys.onEscapePressed: {
        if (result.visible) {
            resultDismissed = true;
        } else if (round.visible) {
            round.dismissed();
        } else if (!board.answerChoiceKey(Qt.Key_Escape) && !voice.close()) {
            toolbar.drawerOpen ? toolbar.drawerOpen = false : exit.leave(false);
        }
    }
    Keys.onPressed: event => event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat)
        || answerStepKey(event.key, event.modifiers)

    Handler { command: Commands.home; enabled: root.game.linked; onTriggered: exit.leave(true) }
    Handler { command: Commands.hint; onTriggered: root.giveHint() }
    Handler { command: Commands.analyse; onTriggered: root.study(Study.Analysis, -1) }
    Handler { command: Commands.review; enabled: root.game.ply > 0; onTriggered: root.study(Study.Review, -1) }
    Handler { command: Commands.flip; onTriggered: root.flipped = !root.flipped }
    Handler { command: Commands.moves; onTriggered: toolbar.drawerOpen = !toolbar.drawerOpen }

    BoardCommands {
        game: root.game
        remote: root.remote
    }
    Commentary {
        id: words

        game: root.game
    }
    Scoreline {
        id: scoreline

        game: root.game
    }
    MoveExplainer {
        id: moveExplainer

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
        id: hints

        game: root.game
        onAsked: {
            App.learner.need(root.game.rules);
            App.tables.buildIfAgreed(root.game.rules);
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
        text: hints.spoken
    }
    Announcement {
        text: moveExplainer.sentence
    }
    Announcement {
        text: ruleGuide.text === "" ? "" : (ruleGuide.heading + "\n" + Words.join([ruleGuide.text, ruleGuide.spokenPit])).trim()
    }
    Announcement {
        text: App.tables.question
    }
    Binding {
        target: root
        property: "northMovesOrMovedLast"
        when: !root.over
        value: !root.game.southToMove
        restoreMode: Binding.RestoreNone
    }

    // The board stands up in the middle of a layout, which would miss a change of its direction.
    Binding {
        target: root
        property: "boardStands"
        value: board.tilt !== 0
        delayed: true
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
        northAtBottom: root.flipped !== (root.game.onlyPersonIsNorth || followsMover && root.northMovesOrMovedLast)
    }

    component Plate: NamePlate {
        id: plate

        readonly property ClockFace clock: ClockFace {
            game: root.game
            south: plate.south
            onLowChanged: if (low && plate.active && root.game.personToMove) App.announce(Words.fill(qsTr("%1 has %2 left."), [plate.name, text]))
        }
        readonly property PlateText lines: PlateText {
            game: root.game
            south: plate.south
        }

        objectName: south ? "southPlate" : "northPlate"
        name: south ? words.southName : words.northName
        character: south ? words.southCharacter : words.northCharacter
        detail: root.remote.seatIsFree ? "" : lines.state
        tally: lines.tally
        time: clock.text
        hurried: clock.low
        active: !root.over && !root.remote.ended && !root.remote.seatIsFree && root.game.southToMove === south
        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(implicitWidth, (Theme.portrait ? 0.9 : 0.4) * root.width)
    }

    // Nothing that comes and goes during a game takes room from the board.
    ScrollColumn {
        id: page

        anchors.fill: parent
        fills: true
        sideMargin: Math.round(0.035 * root.width)
        inset: Theme.space(12)
        spacing: Theme.space(4)

        RowLayout {
            layoutDirection: root.nearPlateAtEnd ? Qt.LeftToRight : Qt.RightToLeft
            spacing: Theme.gap
            Layout.fillHeight: false
            Layout.preferredHeight: Theme.plateHeight
            Layout.minimumHeight: Theme.plateHeight
            Layout.maximumHeight: Theme.plateHeight

            Plate {
                south: root.turned
                compact: toolbar.drawerOpen && Theme.narrow
                Layout.minimumWidth: Math.min(Layout.maximumWidth, 0.6 * root.width)
            }
            Title {
                objectName: "gameTitle"
                visible: !(progress.visible && Theme.narrow) && !toolbar.drawerOpen
                text: App.saver.error !== "" ? qsTr("%1 · not saved").arg(words.title)
                    : root.game.kindName === "" ? words.title : words.title + " · " + root.game.kindName
                color: Theme.mutedText
                font.pixelSize: Theme.space(21 * Math.sqrt(Theme.textScale))
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.space(11)
                horizontalAlignment: root.nearPlateAtEnd ? Text.AlignRight : Text.AlignLeft
                Layout.fillHeight: true
            }
            BackgroundWork {
                id: progress

                visible: busy && !toolbar.drawerOpen
                alignment: root.nearPlateAtEnd ? Text.AlignRight : Text.AlignLeft
                Layout.fillWidth: true
            }
            MoveList {
                visible: toolbar.drawerOpen
                game: root.game
                Layout.fillWidth: true
                Layout.fillHeight: true
            }
        }

        GameBoard {
            id: board

            game: root.game
            commentary: words
            followsMover: root.game.personToMove || root.game.linked
            moverIsSouth: root.game.linked ? !root.game.remoteSouth : root.game.southToMove
            hintCell: hints.cell < 0 ? ruleGuide.cell : hints.cell === root.game.board.picker.swapCell ? -1 : hints.cell
            arrowsStep: root.game.replay
            showsDirection: ruleGuide.guiding && !root.over
            showsCounts: App.settings.showsCounts || root.over
            coveredWidth: result.visible || round.visible ? Theme.stageWidth : 0
            coveredHeight: voice.rise - page.spacing
            offersSwap: false
            // A refusal names its pit.
            namesPits: App.settings.namesPits || Keyboard.inUse || toolbar.drawerOpen || words.promptIsWarning && root.game.failure === ""
            showsFaces: true
            southCharacter: words.southCharacter
            northCharacter: words.northCharacter
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Math.min(fullHeight, 0.36 * root.height)
        }
        // These lie over the board and follow it in the Tab order, but take no room.
        Item {
            id: above

            z: 2
            Layout.fillWidth: true
            Layout.topMargin: -page.spacing

            RoundPanel {
                id: round

                anchors.fill: result
                visible: root.game.board.betweenRounds
                commentary: words
                score: scoreline
                waits: root.game.board.waitsBetweenRounds
                onVisibleChanged: if (!visible && root.visible) board.forceActiveFocus()
                onDismissed: root.game.board.skipAhead()
            }
            ResultPanel {
                id: result

                x: -page.sideMargin
                y: page.contentY - above.y - page.inset
                width: root.width
                // The tools, and an offer from the other machine, stay in reach.
                height: Math.min(root.height, (networkBar.visible ? networkBar.y : toolbar.y) + page.inset - page.contentY)
                visible: root.over && !root.resultDismissed
                commentary: words
                score: scoreline
                ending: gameEnding
                onVisibleChanged: if (!visible && root.visible) board.forceActiveFocus()
                // A game that is only looked at keeps the arrows for its moves, and a menu keeps the keyboard.
                onAnnouncingChanged: if (announcing && root.activeFocus) firstButton?.forceActiveFocus()
                nextStep: root.inTournament ? qsTr("Back to the tournament") : qsTr("Rematch")
                nextStepIsOpen: !root.game.remote || root.remote.mayOfferGame
                otherGame: root.remote.connected ? qsTr("Change the game") : Commands.home.text
                asksName: Profiles.asksName && !root.game.remote && (root.game.south === Profiles.current || root.game.north === Profiles.current)
                onNextStepRequested: root.takeNextStep()
                onReviewRequested: root.study(Study.Review, -1)
                onOtherGameRequested: root.remote.connected ? root.navigator.openGameOffer() : exit.leave(true)
                onDismissed: root.resultDismissed = true
            }
        }

        GridLayout {
            z: 1
            layoutDirection: root.nearPlateAtEnd ? Qt.LeftToRight : Qt.RightToLeft
            columnSpacing: Theme.gap
            rowSpacing: Theme.smallGap
            Layout.fillHeight: false

            GameVoice {
                id: voice

                // Large text leaves no room for it beside an offer.
                readonly property bool givesWay: root.remote.asked && topic === GameVoice.Play && Theme.room < 600 && !Theme.portrait

                game: root.game
                commentary: words
                hint: hints
                explainer: moveExplainer
                guide: ruleGuide
                typedDigit: board.typedDigit
                // It hides neither a pit nor the tools.
                headroom: Math.max(0, Math.floor(board.height - board.woodBottom))
                enabled: !result.visible && !givesWay
                opacity: enabled ? 1 : 0
                Layout.row: Theme.portrait ? 1 : 0
                Layout.column: 0
                Layout.fillWidth: true
                Layout.minimumHeight: givesWay ? 0 : implicitHeight
                Layout.preferredHeight: Layout.minimumHeight
                onLessonRequested: root.navigator.openLesson(root.game.rules)
                onTreeRequested: root.study(Study.Analysis, 0)
                onSwapPointed: pointing => board.pointAtSwap(pointing)
            }
            Plate {
                south: !root.turned
                compact: Theme.room < 750 && !Theme.portrait
                Layout.row: 0
                Layout.column: Theme.portrait ? 0 : 1
                Layout.minimumWidth: Layout.maximumWidth
                Layout.alignment: Qt.AlignRight
            }
        }

        InvitationStrip {
            visible: root.remote.invitation !== "" && (root.remote.seatIsFree || networkBar.showsInvitation)
            remote: root.remote
            Layout.fillWidth: true
            // Large text leaves no room for what is added to it.
            onHeightChanged: if (visible && root.remote.internetProblem !== "") revealing.start()

            Timer {
                id: revealing

                interval: 0
                onTriggered: page.scrollBy(page.contentHeight)
            }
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

        GameToolbar {
            id: toolbar

            room: root.width - 2 * page.sideMargin
            remote: root.remote
            offersBack: root.navigator.boardDepth > 2
            game: root.game
            offersResult: root.over && root.resultDismissed
            onWhyRequested: gate.pass(qsTr("Ask the coach?"), qsTr("Ask the coach"), () => moveExplainer.ask())
            onRulesRequested: root.navigator.openRules(root.game.rules)
            onResultRequested: root.resultDismissed = false
            onBackRequested: exit.leave(false)
        }
    }

    LeaveGate {
        id: exit

        navigator: root.navigator
    }
    HelpGate {
        id: gate

        game: root.game
    }
}
