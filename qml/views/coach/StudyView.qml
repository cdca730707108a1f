pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game to look into, by its moves, its review or its analysis; or a position to analyse.
View {
    id: root

    // The game on the board; null for a position.
    property GameController source
    // A `Navigator.Page`.
    property int page: -1
    // Each page is made when it is first turned to.
    property bool browsed: false
    property bool reviewed: false
    property bool analysed: false
    property bool showsTree: false
    readonly property GameReview review: GameReview {
        game.board.pace: App.pace
        onPuzzlesKept: sentence => App.notice(sentence)
    }
    readonly property MoveRetry retry: MoveRetry {
        game.board.pace: App.pace
    }
    readonly property Analysis analysis: Analysis {
        game.board.pace: App.pace
        paused: !root.visible || root.page !== Navigator.Analysis
        onTablesWanted: rules => App.tables.need(rules)
    }
    // The board of the page on show.
    readonly property GameController game: page === Navigator.Review ? review.game : page === Navigator.Analysis ? analysis.game : source

    signal editRequested(rules: string, position: string)
    signal playRequested(rules: string, position: string)
    signal boardRequested
    signal menuRequested(button: Item)

    // `move` as for `Navigator.studiedMove`.
    function studyGame(studied: GameController, first: int, move: int): void {
        source = studied;
        showsTree = first === Navigator.Analysis && move >= 0;
        turnTo(first, move);
    }

    function studyPosition(rules: string, position: string): void {
        analysis.explorePosition(rules, position);
        page = Navigator.Analysis;
    }

    // Analysis takes up the position of the page before it.
    function turnTo(wanted: int, move: int): void {
        if (wanted === Navigator.Analysis) {
            analysis.explore(game, move >= 0);
        } else if (wanted === Navigator.Review && !reviewed) {
            App.tables.need(source.rules);
            review.start(source, move);
            reviewed = true;
        } else if (wanted === Navigator.Moves && page === Navigator.Review) {
            source.showMove(review.selected);
        }
        retry.close();
        page = wanted;
    }

    title: choice.title
    onPageChanged: {
        browsed = browsed || page === Navigator.Moves;
        analysed = analysed || page === Navigator.Analysis;
    }
    // The game would stand still on the board while an earlier move of it is shown.
    onClosed: if (browsed) source.showLatest()

    actions: [
        Segmented {
            objectName: "pages"
            visible: root.source !== null
            label: root.title
            choices: [qsTr("Moves"), qsTr("Review"), qsTr("Analysis")]
            current: root.page
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            onPicked: index => {
                if (index !== root.page) {
                    root.turnTo(index, -1);
                }
            }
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

    RulesChoice {
        id: choice

        rules: root.game?.rules ?? ""
    }

    Repeater {
        model: root.browsed ? 1 : 0

        MovesPanel {
            shown: root.page === Navigator.Moves
            game: root.source
            onBoardRequested: root.boardRequested()
        }
    }
    Repeater {
        model: root.reviewed ? 1 : 0

        ReviewPanel {
            shown: root.page === Navigator.Review
            review: root.review
            retry: root.retry
            source: root.source
        }
    }
    Repeater {
        model: root.analysed ? 1 : 0

        AnalysisPanel {
            shown: root.page === Navigator.Analysis
            analysis: root.analysis
            showsTree: root.showsTree
            onTreeToggled: root.showsTree = !root.showsTree
            onEditRequested: root.editRequested(game.rules, game.position)
            onPlayRequested: root.playRequested(game.rules, game.position)
        }
    }
}
