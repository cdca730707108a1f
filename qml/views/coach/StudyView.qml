pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game or a position to look into: at the desk, or in its review. A narrow window has the desk as three pages.
View {
    id: root

    required property gameSnapshot subject
    // A `Study.Panel`, as is `page`.
    required property int firstPanel
    // In a review, the move to show; in an analysis, any but -1 begins the tree before the last turn.
    required property int firstMove
    property int page: -1
    // The page that the desk had last, or -1 until it is made.
    property int deskPage: -1
    property bool reviewIsMade: false
    property bool reviewIsCurrent: false
    property bool flipped: false
    readonly property bool wide: !Theme.narrow
    readonly property bool engineRuns: page === Study.Analysis || wide && page !== Study.Review && App.settings.showsEngineLines
    readonly property Study study: Study {
        library: App.library
        saver: App.saver
        keepsMoves: root.wide || root.page !== Study.Explorer
        game.board.pace: App.pace
        game.board.turned: root.flipped
        onMainLineChanged: root.reviewIsCurrent = false
        onStoredFound: found => root.navigator.openStudy(found, Study.Moves, -1)
        onStoredUnfinished: id => root.navigator.game.resume(id)
        onMessage: sentence => App.inform(sentence)
    }
    readonly property StudyEditor editor: StudyEditor {
        study: root.study
    }
    readonly property GameReview review: GameReview {
        game.board.pace: App.pace
        game.board.turned: root.flipped
        onPuzzlesKept: sentence => App.notice(sentence)
    }
    readonly property MoveRetry retry: MoveRetry {
        game.board.pace: App.pace
        game.board.turned: root.flipped
    }
    readonly property ReviewLine line: ReviewLine {
        game.board.pace: App.pace
        game.board.turned: root.flipped
    }
    readonly property Analysis analysis: Analysis {
        study: root.study
        paused: !root.visible || !root.engineRuns
        // Whoever only opens a game is not asked about them.
        onTablesWanted: rules => root.page === Study.Analysis ? App.tables.need(rules) : App.tables.buildIfAgreed(rules)
    }
    // The board of the page on show.
    readonly property BoardPresenter game: page === Study.Review ? review.game : study.game

    function followReview(): void {
        if (page === Study.Review) {
            study.showPly(review.selected);
        }
    }

    // Each page takes up the position of the one before it.
    function turnTo(wanted: int, move: int): void {
        followReview();
        if (wanted === Study.Analysis) {
            App.learner.need(study.game.rules);
            analysis.begin(move >= 0);
        } else if (wanted === Study.Review && !reviewIsCurrent) {
            App.learner.need(study.game.rules);
            App.tables.buildIfAgreed(study.game.rules);
            review.start(study.game, move);
            reviewIsCurrent = true;
        }
        retry.close();
        line.close();
        page = wanted;
        deskPage = wanted === Study.Review ? deskPage : wanted;
        reviewIsMade = reviewIsMade || wanted === Study.Review;
    }

    title: choice.title
    takesLetters: true
    presenter: game
    Component.onCompleted: {
        study.open(subject);
        turnTo(firstPanel, firstMove);
    }

    actions: [
        Segmented {
            objectName: "pages"
            label: root.title
            //: A noun: the page with the board, the moves, the engine and the explorer
            choices: root.wide ? [qsTr("Study"), qsTr("Review")] : [qsTr("Moves"), qsTr("Review"), qsTr("Analysis"), qsTr("Explorer")]
            current: root.wide && root.page !== Study.Review ? 0 : root.page
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            onPicked: index => {
                if (index !== current) {
                    root.turnTo(root.wide && index === 0 ? Math.max(root.deskPage, 0) : index, -1);
                }
            }
        },
        TrainButton {
            navigator: root.navigator
            study: root.study
            collapsed: !root.wide || root.crowded
            onClicked: root.followReview()
            onPlayRequested: whoPlays.ask(root.study.game)
        },
        ShareButton {
            study: root.study
            game: root.game
        },
        CommandMenuButton {
            commands: [Commands.home, Commands.flip, Commands.save, Commands.savePgn, Commands.copyPosition, Commands.copyGame,
                Commands.openFile, Commands.paste, Commands.editor, Commands.settings, Commands.showKeys]
        }
    ]

    Handler { command: Commands.flip; onTriggered: root.flipped = !root.flipped }
    WhoPlaysDialog {
        id: whoPlays

        objectName: "whoPlays"
        target: root.navigator.game
    }
    RulesChoice {
        id: choice

        rules: root.study.game.rules
    }

    Repeater {
        model: root.deskPage >= 0 ? 1 : 0

        StudyDesk {
            shown: root.page !== Study.Review
            study: root.study
            editor: root.editor
            analysis: root.analysis
            wide: root.wide
            page: root.deskPage
            engineRuns: root.engineRuns
            showsTree: root.firstPanel === Study.Analysis && root.firstMove >= 0
            onEngineSwitched: {
                App.settings.showsEngineLines = !root.engineRuns;
                root.turnTo(page === Study.Analysis ? Study.Moves : page, -1);
            }
            onValuesToggled: {
                App.settings.showsEngineLines = true;
                root.turnTo(page === Study.Analysis ? Study.Moves : Study.Analysis, -1);
            }
            onSearchRequested: (player, side) => root.navigator.openSearch(game.rules, game.position, player, side)
            onPlayRequested: {
                if (!root.study.played) {
                    whoPlays.ask(root.study.game);
                } else if (root.study.playFromHere(root.navigator.game)) {
                    root.navigator.returnToBoard();
                }
            }
        }
    }
    Repeater {
        model: root.reviewIsMade ? 1 : 0

        ReviewPanel {
            shown: root.page === Study.Review
            review: root.review
            retry: root.retry
            line: root.line
            onPlayRequested: root.study.played ? root.retry.playOn(root.navigator.game) : whoPlays.ask(root.retry.game)
            onWritingRequested: {
                root.editor.writeReview(root.review);
                root.turnTo(Study.Moves, -1);
            }
        }
    }
}
