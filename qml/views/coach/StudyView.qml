pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game or a position to look into: by its moves and notes, its review, its analysis or the library's games.
View {
    id: root

    required property gameSnapshot subject
    // A `Study.Panel`, as is `page`.
    required property int firstPanel
    // In a review, the move to show; in an analysis, any but -1 begins the tree before the last turn.
    required property int firstMove
    property int page: -1
    // A bit for each page that has been turned to, and so made.
    property int pagesMade: 0
    property bool reviewIsCurrent: false
    property bool showsTree: false
    readonly property Study study: Study {
        library: App.library
        saver: App.saver
        keepsMoves: root.page !== Study.Explorer
        game.board.pace: App.pace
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
        onPuzzlesKept: sentence => App.notice(sentence)
    }
    readonly property MoveRetry retry: MoveRetry {
        game.board.pace: App.pace
    }
    readonly property ReviewLine line: ReviewLine {
        game.board.pace: App.pace
    }
    readonly property Analysis analysis: Analysis {
        study: root.study
        paused: !root.visible || root.page !== Study.Analysis
        onTablesWanted: rules => App.tables.need(rules)
    }
    // The board of the page on show.
    readonly property BoardPresenter game: page === Study.Review ? review.game : study.game

    // Each page takes up the position of the one before it.
    function turnTo(wanted: int, move: int): void {
        if (page === Study.Review) {
            study.showPly(review.selected);
        }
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
        pagesMade |= 1 << wanted;
    }

    title: choice.title
    takesLetters: true
    presenter: game
    Component.onCompleted: {
        study.open(subject);
        showsTree = firstPanel === Study.Analysis && firstMove >= 0;
        turnTo(firstPanel, firstMove);
    }

    actions: [
        Segmented {
            objectName: "pages"
            label: root.title
            choices: [qsTr("Moves"), qsTr("Review"), qsTr("Analysis"), qsTr("Explorer")]
            current: root.page
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            onPicked: index => {
                if (index !== root.page) {
                    root.turnTo(index, -1);
                }
            }
        },
        ShareButton {
            study: root.study
            game: root.game
            name: root.title
        },
        CommandMenuButton {
            commands: [Commands.home, Commands.save, Commands.savePgn, Commands.copyPosition, Commands.copyGame, Commands.openFile,
                Commands.paste, Commands.editor, Commands.settings, Commands.showKeys]
        }
    ]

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
        model: root.pagesMade >> Study.Moves & 1

        MovesPanel {
            shown: root.page === Study.Moves
            study: root.study
            editor: root.editor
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
        model: root.pagesMade >> Study.Review & 1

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
    Repeater {
        model: root.pagesMade >> Study.Analysis & 1

        AnalysisPanel {
            shown: root.page === Study.Analysis
            study: root.study
            analysis: root.analysis
            showsTree: root.showsTree
            onTreeToggled: root.showsTree = !root.showsTree
            onEditRequested: root.navigator.openEditor(game.rules, game.position)
            onPlayRequested: root.navigator.openNewGame(game.rules, game.position, false)
        }
    }
    Repeater {
        model: root.pagesMade >> Study.Explorer & 1

        ExplorerPanel {
            shown: root.page === Study.Explorer
            study: root.study
            onSearchRequested: (player, side) => root.navigator.openSearch(game.rules, game.position, player, side)
            onGameChosen: id => root.study.findStored(id)
        }
    }
}
