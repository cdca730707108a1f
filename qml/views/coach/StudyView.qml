pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game or a position to look into: by its moves and notes, its review, its analysis or the library's games.
View {
    id: root

    // The window's board, where play goes on.
    required property GameController source
    // A `Navigator.Page`.
    property int page: -1
    // A bit for each page that has been turned to, and so made.
    property int pagesMade: 0
    property bool reviewIsCurrent: false
    property bool showsTree: false
    readonly property Study study: Study {
        library: App.library
        saver: App.saver
        keepsMoves: root.page !== Navigator.Explorer
        game.board.pace: App.pace
        onMainLineChanged: root.reviewIsCurrent = false
        onStoredOpened: root.turnTo(Navigator.Moves, -1)
        onStoredUnfinished: id => root.source.resume(id)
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
    readonly property Analysis analysis: Analysis {
        study: root.study
        paused: !root.visible || root.page !== Navigator.Analysis
        onTablesWanted: rules => App.tables.need(rules)
    }
    // The board of the page on show.
    readonly property GameController game: page === Navigator.Review ? review.game : study.game

    signal editRequested(rules: string, position: string)
    signal playRequested(rules: string, position: string)
    signal searchRequested(rules: string, position: string, player: string)
    signal boardRequested
    signal menuRequested(button: Item)

    // `move` as for `Navigator.studiedMove`.
    function studyGame(first: int, move: int): void {
        study.openGame(source);
        showsTree = first === Navigator.Analysis && move >= 0;
        turnTo(first, move);
    }

    function studyPosition(first: int, rules: string, position: string): void {
        study.openPosition(rules, position);
        turnTo(first, -1);
    }

    // Each page takes up the position of the one before it.
    function turnTo(wanted: int, move: int): void {
        if (page === Navigator.Review) {
            study.showPly(review.selected);
        }
        if (wanted === Navigator.Analysis) {
            analysis.begin(move >= 0);
        } else if (wanted === Navigator.Review && !reviewIsCurrent) {
            App.tables.need(study.game.rules);
            review.start(study.game, move);
            reviewIsCurrent = true;
        }
        retry.close();
        page = wanted;
        pagesMade |= 1 << wanted;
    }

    title: choice.title
    takesLetters: true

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
        AppButton {
            id: menuButton

            text: qsTr("Menu")
            iconName: "more"
            iconOnly: true
            flat: true
            onClicked: root.menuRequested(menuButton)
        }
    ]

    WhoPlaysDialog {
        id: whoPlays

        objectName: "whoPlays"
        target: root.source
    }
    RulesChoice {
        id: choice

        rules: root.study.game.rules
    }

    Repeater {
        model: root.pagesMade >> Navigator.Moves & 1

        MovesPanel {
            shown: root.page === Navigator.Moves
            study: root.study
            editor: root.editor
            onPlayRequested: {
                if (!root.study.played) {
                    whoPlays.ask(root.study.game);
                } else if (root.study.playFromHere(root.source)) {
                    root.boardRequested();
                }
            }
        }
    }
    Repeater {
        model: root.pagesMade >> Navigator.Review & 1

        ReviewPanel {
            shown: root.page === Navigator.Review
            review: root.review
            retry: root.retry
            onPlayRequested: root.study.played ? root.retry.playOn(root.source) : whoPlays.ask(root.retry.game)
            onWritingRequested: {
                root.editor.writeReview(root.review);
                root.turnTo(Navigator.Moves, -1);
            }
        }
    }
    Repeater {
        model: root.pagesMade >> Navigator.Analysis & 1

        AnalysisPanel {
            shown: root.page === Navigator.Analysis
            study: root.study
            analysis: root.analysis
            showsTree: root.showsTree
            onTreeToggled: root.showsTree = !root.showsTree
            onEditRequested: root.editRequested(game.rules, game.position)
            onPlayRequested: root.playRequested(game.rules, game.position)
        }
    }
    Repeater {
        model: root.pagesMade >> Navigator.Explorer & 1

        ExplorerPanel {
            shown: root.page === Navigator.Explorer
            study: root.study
            onSearchRequested: player => root.searchRequested(game.rules, game.position, player)
            onGameChosen: id => root.study.openStored(id)
        }
    }
}
