#pragma once

#include "app/support/player.h"
#include "engine/game/game.h"
#include "engine/game/game_result.h"

#include <QDateTime>

namespace sowstone {

/// Whether a game between these two, from the usual start and without help, would move a rating. It takes
/// a named person against another, or against a CPU level.
[[nodiscard]] bool wouldBeRated(const Player& south, const Player& north);

/// A game as the library keeps it.
struct StoredGame {
    qint64 id = 0; ///< 0 until it is saved
    Game game{};   ///< with its start, its whole line and its ply, so that undo and redo survive
    Player south{};
    Player north{};
    bool assisted = false; ///< an undo or a hint has taken it off the leaderboard

    // The library fills in the rest.
    QDateTime started{};
    QDateTime updated{};
    QString importedRecord{}; ///< for a game from a file: its OGN, with tags, comments and variations
    qint64 stamp = 0;         ///< changes with each save, which tells one running copy of another's moves

    /// Whether its result goes into games, wins, draws and losses: it was played here, from the usual
    /// start, without help.
    [[nodiscard]] bool counts() const;
    /// Whether its result also moves a rating.
    [[nodiscard]] bool isRated() const { return counts() && wouldBeRated(south, north); }
};

/// What a list shows of a stored game, without replaying it.
struct GameSummary {
    qint64 id = 0;
    QString rules{};
    Player south{};
    Player north{};
    QString moves{}; ///< as letters, without any that were undone
    int southStore = 0;
    int northStore = 0;
    GameResult result = GameResult::Unfinished;
    bool rated = false; ///< its result has moved a rating
    bool imported = false;
    QDateTime updated{};
};

} // namespace sowstone
