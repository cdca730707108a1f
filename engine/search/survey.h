#pragma once

#include "engine/search/match.h"

namespace sowstone {

/// How random games of some rules go.
struct Survey {
    /// A game is given up after this many moves.
    static constexpr int longestGame = 3000;

    Tally opener; ///< of the games that ended
    int unfinished = 0;
    int medianMoves = 0;
    int mostMoves = 0;

    [[nodiscard]] int games() const { return opener.count() + unfinished; }
};

/// Plays up to `games`, and fewer of rules under which they hardly end.
[[nodiscard]] Survey survey(const Rules& rules, int games, std::uint64_t seed);

} // namespace sowstone
