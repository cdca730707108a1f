#pragma once

// Mark Glickman's Glicko-2 rating system: http://www.glicko.net/glicko/glicko2.pdf

#include <span>

namespace sowstone {

/// The defaults are those of a new player.
struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;

    friend bool operator==(const Rating&, const Rating&) = default;
};

struct RatedGame {
    Rating opponent;
    double score; ///< 1 for a win, 0.5 for a draw, 0 for a loss
};

/// The rating after one rating period, which must hold at least one game.
[[nodiscard]] Rating afterPeriod(const Rating& before, std::span<const RatedGame> games);

} // namespace sowstone
