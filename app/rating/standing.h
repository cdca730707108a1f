#pragma once

#include "app/rating/glicko.h"
#include "engine/search/any_think.h"

#include <QString>

namespace sowstone {

/// What one person's games under one rules string add up to.
struct Standing {
    int rank = 0; ///< from 1
    QString name{};
    Rating rating{};
    int ratedGames = 0;
    Tally tally{};
    int bestScore = 0; ///< the most stones at the end of a game
    int streak = 0;    ///< wins in a row, up to the latest game

    /// Too few games, so far, to trust the rating. The limit is the one that Lichess uses.
    [[nodiscard]] bool isProvisional() const { return rating.deviation > 110; }
};

} // namespace sowstone
