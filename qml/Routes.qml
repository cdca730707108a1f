pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The views that open over the first one or the board, and where each leads.
Router {
    id: root

    required property Navigator navigator

    function viewOf(route: int): Component {
        switch (route) {
        case Navigator.About:
            return aboutView;
        case Navigator.Analysis:
            return analysisView;
        case Navigator.Clock:
            return clockView;
        case Navigator.Difficulty:
            return difficultyView;
        case Navigator.Editor:
            return editorView;
        case Navigator.FileGames:
            return fileGamesView;
        case Navigator.Games:
            return gamesView;
        case Navigator.Keys:
            return keysView;
        case Navigator.Leaderboard:
            return leaderboardView;
        case Navigator.Learn:
            return learnView;
        case Navigator.Player:
            return playerView;
        case Navigator.Review:
            return reviewView;
        case Navigator.Rules:
            return rulesView;
        case Navigator.Settings:
            return settingsView;
        case Navigator.Start:
            return startView;
        }
        return null;
    }

    readonly property Component aboutView: AboutView {
        onClosed: root.navigator.pop()
    }

    readonly property Component analysisView: AnalysisView {
        onEditRequested: (rules, position) => root.navigator.openEditor(rules, position)
        onPlayRequested: (rules, position) => root.navigator.showNewGameOf(rules, position)
        Component.onCompleted: {
            if (root.navigator.studiedGame) {
                analysis.explore(root.navigator.studiedGame, root.navigator.studiesLastTurn);
            } else {
                analysis.explorePosition(root.navigator.studiedRules, root.navigator.studiedPosition);
            }
        }
        onClosed: root.navigator.pop()
    }

    readonly property Component clockView: ClockView {
        setup: root.navigator.setup
        onClosed: root.navigator.pop()
    }

    readonly property Component difficultyView: DifficultyView {
        choice: root.navigator.choice
        onClosed: root.navigator.pop()
    }

    readonly property Component editorView: EditorView {
        onAnalysisRequested: (rules, position) => root.navigator.analysePosition(rules, position)
        onPlayRequested: (rules, position) => root.navigator.showNewGameOf(rules, position)
        Component.onCompleted: {
            editor.rules = root.navigator.editedRules;
            if (root.navigator.editedPosition !== "") {
                editor.text = root.navigator.editedPosition;
            }
        }
        onClosed: root.navigator.pop()
    }

    readonly property Component fileGamesView: GameChooserView {
        file: root.navigator.file
        place: root.navigator.placeInFile
        onGameChosen: index => root.navigator.openFromList(Navigator.FileGames, index)
        onClosed: root.navigator.pop()
    }

    readonly property Component gamesView: GamesView {
        place: root.navigator.placeInGames
        unfinishedOnly: root.navigator.unfinishedOnly
        onGameChosen: id => {
            root.navigator.unfinishedOnly = unfinishedOnly;
            root.navigator.openFromList(Navigator.Games, id);
        }
        onOpenRequested: root.navigator.openFileRequested()
        onNewGameRequested: root.navigator.showNewGame()
        onTroubled: sentence => root.navigator.notices.warn(sentence)
        onClosed: root.navigator.pop()
    }

    readonly property Component keysView: KeysView {
        onClosed: root.navigator.pop()
    }

    readonly property Component leaderboardView: LeaderboardView {
        onPlayerChosen: (name, rules) => root.navigator.openPlayer(name, rules)
        onNewGameRequested: root.navigator.showNewGame()
        onConfirmed: sentence => root.navigator.notices.confirm(sentence)
        onTroubled: sentence => root.navigator.notices.warn(sentence)
        onClosed: root.navigator.pop()
    }

    readonly property Component learnView: LearnView {
        onPlayRequested: rules => root.navigator.showNewGameOf(rules, "")
        onClosed: root.navigator.pop()
    }

    readonly property Component playerView: PlayerView {
        name: root.navigator.playerName
        rules: root.navigator.playerRules
        place: root.navigator.placeInPlayer
        onGameChosen: id => {
            root.navigator.playerName = name;
            root.navigator.openFromList(Navigator.Player, id);
        }
        onClosed: root.navigator.pop()
    }

    readonly property Component reviewView: ReviewView {
        onAnalysisRequested: root.navigator.analyseGame(review.game, false)
        onTryAgainRequested: review.tryAgain(root.navigator.game)
        Component.onCompleted: {
            App.tables.need(root.navigator.game.rules);
            review.start(root.navigator.game);
        }
        onClosed: root.navigator.pop()
    }

    readonly property Component rulesView: RulesView {
        rules: root.navigator.rulesOfPage
        onClosed: root.navigator.pop()
    }

    readonly property Component startView: StartView {
        setup: root.navigator.setup
        onArrangementRequested: {
            root.navigator.openEditor(setup.rules, "");
            (root.navigator.currentItem as EditorView).arranging = true;
        }
        onClosed: root.navigator.pop()
    }
    readonly property Component settingsView: SettingsView {
        onKeysRequested: root.navigator.open(Navigator.Keys)
        onAboutRequested: root.navigator.open(Navigator.About)
        onClosed: root.navigator.pop()
    }
}
