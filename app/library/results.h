#pragma once

// Recorded results, and the standings that follow from them.

#include "app/library/sql.h"
#include "app/model/stored_game.h"
#include "app/rating/standing.h"

#include <functional>

namespace sowstone {

/// Records the result of a saved game that is over and counts, and brings the standings up to date.
void recordResult(Sql& sql, const StoredGame& stored);

/// Takes a game's result out again, if it has one.
void withdrawResult(Sql& sql, qint64 game);

/// Throws the standings away and adds them up again from the results.
void rebuildStandings(Sql& sql);

/// Goes through the results under `rules`, and reports the rating of `player` after each rated game.
void traceRating(Sql& sql, const QString& rules, qint64 player,
                 const std::function<void(qint64 endedAt, const Rating&)>& report);

/// The columns of the standings table that `standingFrom` reads, at the start of a row.
inline constexpr const char* standingColumns =
    "rating, deviation, volatility, rated_games, wins, draws, losses, best_score, streak";
inline constexpr int standingColumnCount = 9;
[[nodiscard]] Standing standingFrom(const Rows& row);

} // namespace sowstone
