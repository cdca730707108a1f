pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Every view but Home, and where each leads.
Router {
    id: root

    required property Navigator navigator

    function viewOf(route: int): Component {
        switch (route) {
        case Navigator.About:
            return aboutView;
        case Navigator.Board:
            return boardView;
        case Navigator.Clock:
            return clockView;
        case Navigator.Difficulty:
            return difficultyView;
        case Navigator.Editor:
            return editorView;
        case Navigator.FileGames:
            return fileGamesView;
        case Navigator.Gallery:
            return galleryView;
        case Navigator.Games:
            return gamesView;
        case Navigator.Join:
            return joinView;
        case Navigator.Keys:
            return keysView;
        case Navigator.Leaderboard:
            return leaderboardView;
        case Navigator.Learn:
            return learnView;
        case Navigator.NewGame:
            return newGameView;
        case Navigator.NewTournament:
            return newTournamentView;
        case Navigator.Player:
            return playerView;
        case Navigator.Progress:
            return progressView;
        case Navigator.Rules:
            return rulesView;
        case Navigator.Settings:
            return settingsView;
        case Navigator.Study:
            return studyView;
        case Navigator.Tournament:
            return tournamentView;
        case Navigator.Tournaments:
            return tournamentsView;
        }
        return null;
    }

    readonly property Component aboutView: AboutView {
        onClosed: root.navigator.pop()
    }

    readonly property Component boardView: BoardView {
        game: root.navigator.game
        remote: root.navigator.remote
        inTournament: root.navigator.listOfGame === Navigator.Tournament
        onNewGameRequested: root.navigator.showHome()
        onOtherGameRequested: root.navigator.openGameOffer()
        onJoinRequested: {
            const navigator = root.navigator;
            navigator.showHome();
            navigator.open(Navigator.Join);
        }
        onListRequested: root.navigator.returnToList()
        onRulesRequested: root.navigator.openRules(game.rules)
        onLessonRequested: root.navigator.openCourse(Navigator.Lesson, game.rules)
        onStudyRequested: (page, move) => root.navigator.studyGame(page, move)
        onMenuRequested: button => root.navigator.menuRequested(button)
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
        onAnalysisRequested: (rules, position) => root.navigator.studyPosition(Navigator.Analysis, rules, position)
        onPlayRequested: (rules, position) => root.navigator.openNewGame(rules, position, false)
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

    readonly property Component galleryView: GalleryView {
        onClosed: root.navigator.pop()
    }

    readonly property Component gamesView: GamesView {
        place: root.navigator.placeInGames
        criteria: root.navigator.criteria
        onGameChosen: id => root.navigator.openFromList(Navigator.Games, id)
        onExplorerRequested: rules => root.navigator.studyPosition(Navigator.Explorer, rules, "")
        onOpenRequested: root.navigator.openFileRequested()
        onNewGameRequested: root.navigator.showHome()
        onFailed: sentence => root.navigator.notices.warn(sentence)
        onClosed: root.navigator.pop()
    }

    readonly property Component joinView: JoinView {
        remote: root.navigator.remote
        onClosed: root.navigator.pop()
    }

    readonly property Component newTournamentView: NewTournamentView {
        onGalleryRequested: root.navigator.open(Navigator.Gallery)
        onClockRequested: setup => root.navigator.openClock(setup)
        onBegun: uid => {
            const navigator = root.navigator;
            navigator.pop();
            navigator.openTournament(uid);
        }
        onClosed: root.navigator.pop()
    }

    readonly property Component tournamentView: TournamentView {
        tournament: root.navigator.tournament
        onGameChosen: id => root.navigator.openFromList(Navigator.Tournament, id)
        onClosed: root.navigator.pop()
    }

    readonly property Component tournamentsView: TournamentsView {
        onChosen: uid => root.navigator.openTournament(uid)
        onNewRequested: root.navigator.open(Navigator.NewTournament)
        onClosed: root.navigator.pop()
    }

    readonly property Component keysView: KeysView {
        onClosed: root.navigator.pop()
    }

    readonly property Component leaderboardView: LeaderboardView {
        Component.onCompleted: if (root.navigator.boardBeneath) rules = root.navigator.game.rules
        onPlayerChosen: (name, rules) => root.navigator.openPlayer(name, rules)
        onNewGameRequested: root.navigator.showHome()
        onConfirmed: sentence => root.navigator.notices.confirm(sentence)
        onFailed: sentence => root.navigator.notices.warn(sentence)
        onClosed: root.navigator.pop()
    }

    readonly property Component learnView: LearnView {
        onPlayRequested: rules => root.navigator.play(rules, "cpu:1", true)
        Component.onCompleted: openCourse(root.navigator.course, root.navigator.courseRules)
        onClosed: root.navigator.pop()
    }

    readonly property Component newGameView: NewGameView {
        id: newGame

        game: root.navigator.game
        remote: root.navigator.remote
        offering: root.navigator.boardBeneath && root.navigator.game.remote
        onViewRequested: route => root.navigator.open(route)
        onDifficultyRequested: choice => root.navigator.openDifficulty(choice)
        onClockRequested: setup => root.navigator.openClock(setup)
        onArrangementRequested: {
            root.navigator.openEditor(newGame.rules, "");
            (root.navigator.currentItem as EditorView).arranging = true;
        }
        Component.onCompleted: prepare(root.navigator.startPosition, root.navigator.startsWithFriend)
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

    readonly property Component progressView: ProgressView {
        onPlayRequested: (rules, level) => root.navigator.play(rules, "cpu:" + level, false)
        onClosed: root.navigator.pop()
    }

    readonly property Component rulesView: RulesView {
        rules: root.navigator.rulesOfPage
        onClosed: root.navigator.pop()
    }

    readonly property Component studyView: StudyView {
        source: root.navigator.game
        onSearchRequested: (rules, position, player) => root.navigator.searchPosition(rules, position, player)
        onEditRequested: (rules, position) => root.navigator.openEditor(rules, position)
        onPlayRequested: (rules, position) => root.navigator.openNewGame(rules, position, false)
        onBoardRequested: root.navigator.showBoard()
        onMenuRequested: button => root.navigator.menuRequested(button)
        Component.onCompleted: {
            if (root.navigator.studiesGame) {
                studyGame(root.navigator.studiedPage, root.navigator.studiedMove);
            } else {
                studyPosition(root.navigator.studiedPage, root.navigator.studiedRules, root.navigator.studiedPosition);
            }
        }
        onClosed: root.navigator.leaveStudy()
    }

    readonly property Component settingsView: SettingsView {
        onKeysRequested: root.navigator.open(Navigator.Keys)
        onAboutRequested: root.navigator.open(Navigator.About)
        onClosed: root.navigator.pop()
    }
}
