pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Sowstone

// The views and the ways between them. The new game view or the board is at the bottom; the rest open over it.
T.StackView {
    id: root

    required property GameController game
    required property NoticeBar notices
    readonly property BoardView boardView: currentItem as BoardView

    signal menuRequested(button: Item)
    signal openFileRequested
    signal fileGameChosen(index: int)

    function showNewGame(properties: var): void {
        replace(null, newGamePage, properties);
    }

    function showBoard(): void {
        if (get(0) instanceof BoardView) {
            pop(null);
        } else {
            replace(null, boardPage);
        }
    }

    function openLeaderboard(): void {
        const already = find(item => item instanceof LeaderboardView);
        if (already) {
            pop(already);
        } else {
            push(leaderboardPage);
        }
    }

    function openGames(): void {
        push(gamesPage);
    }

    function openFileGames(file: GameFileList): void {
        if (!(currentItem instanceof GameChooserView)) {
            push(fileGamesPage, { file });
        }
    }

    function openSettings(): void {
        push(settingsPage);
    }

    function openLearning(): void {
        push(learningPage);
    }

    function openRules(rules: string): void {
        push(rulesPage, { rules });
    }

    function openAnalysis(source: GameController, lastTurn: bool): void {
        (push(analysisPage) as AnalysisView).analysis.explore(source, lastTurn);
    }

    // An empty position is the start.
    function openEditor(rules: string, position: string): void {
        const view = (find(item => item instanceof EditorView) ?? push(editorPage)) as EditorView;
        pop(view);
        view.editor.rules = rules;
        if (position !== "") {
            view.editor.text = position;
        }
    }

    function openStored(id: real): void {
        if (!game.resume(id)) {
            notices.warn(qsTr("That game could not be opened."));
        }
    }

    onCurrentItemChanged: currentItem?.forceActiveFocus()

    Component {
        id: newGamePage

        NewGameView {
            game: root.game
            onRulesRequested: rules => root.openRules(rules)
            onDifficultyRequested: choice => root.push(difficultyPage, { choice })
            onLearnRequested: root.openLearning()
            onLeaderboardRequested: root.openLeaderboard()
            onGamesRequested: root.openGames()
            onSettingsRequested: root.openSettings()
            onMenuRequested: button => root.menuRequested(button)
        }
    }
    Component {
        id: boardPage

        BoardView {
            game: root.game
            onNewGameRequested: root.showNewGame({})
            onRulesRequested: root.openRules(game.rules)
            onAnalysisRequested: lastTurn => root.openAnalysis(game, lastTurn)
            onReviewRequested: {
                App.tables.need(game.rules);
                (root.push(reviewPage) as ReviewView).review.start(game);
            }
            onMenuRequested: button => root.menuRequested(button)
        }
    }
    Component {
        id: difficultyPage

        DifficultyView {
            onClosed: root.pop()
        }
    }
    Component {
        id: rulesPage

        RulesView {
            onClosed: root.pop()
        }
    }
    Component {
        id: settingsPage

        SettingsView {
            onClosed: root.pop()
        }
    }
    Component {
        id: analysisPage

        AnalysisView {
            onClosed: root.pop()
            onEditRequested: (rules, position) => root.openEditor(rules, position)
            onPlayRequested: (rules, position) => root.showNewGame({ rules, position })
        }
    }
    Component {
        id: editorPage

        EditorView {
            onClosed: root.pop()
            onAnalysisRequested: (rules, position) => (root.push(analysisPage) as AnalysisView).analysis.explorePosition(rules, position)
            onPlayRequested: (rules, position) => root.showNewGame({ rules, position })
        }
    }
    Component {
        id: reviewPage

        ReviewView {
            id: reviewView

            onClosed: root.pop()
            onAnalysisRequested: root.openAnalysis(reviewView.review.game, false)
            onTryAgainRequested: reviewView.review.tryAgain(root.game)
        }
    }
    Component {
        id: learningPage

        LearnView {
            onClosed: root.pop()
            onPlayRequested: rules => root.showNewGame({ rules })
        }
    }
    Component {
        id: leaderboardPage

        LeaderboardView {
            onClosed: root.pop()
            onPlayerChosen: (name, rules) => root.push(playerPage, { name, rules })
            onNewGameRequested: root.showNewGame({})
            onConfirmed: sentence => root.notices.confirm(sentence)
            onTroubled: sentence => root.notices.warn(sentence)
        }
    }
    Component {
        id: playerPage

        PlayerView {
            onClosed: root.pop()
            onGameChosen: id => root.openStored(id)
        }
    }
    Component {
        id: gamesPage

        GamesView {
            onClosed: root.pop()
            onGameChosen: id => root.openStored(id)
            onOpenRequested: root.openFileRequested()
            onNewGameRequested: root.showNewGame({})
            onTroubled: sentence => root.notices.warn(sentence)
        }
    }
    Component {
        id: fileGamesPage

        GameChooserView {
            onClosed: root.pop()
            onGameChosen: index => root.fileGameChosen(index)
        }
    }
}
