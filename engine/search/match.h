#pragma once

#include "engine/game/game.h"

#include <cstdint>
#include <functional>
#include <limits>

namespace sowstone {

/// Chooses a move in a game that is not over; an illegal one forfeits every stone. The seed is new each time.
using MoveChooser = std::function<Move(const Game& game, std::uint64_t seed)>;

/// Results for the first player.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    struct Interval {
        double low;
        double high;
    };

    void add(int margin);
    [[nodiscard]] int count() const { return wins + draws + losses; }
    /// From 0 to 1, a draw counting half. 0.5 while the tally is empty.
    [[nodiscard]] double score() const;
    /// Wilson's 95% interval for the score. Draws make it a little wider than it need be.
    [[nodiscard]] Interval interval() const;
};

struct MatchResult {
    Tally games;
    Tally pairs; ///< a pair goes to the larger total margin
    std::int64_t margin =
        0; ///< the first player's, over all games: 0 for a draw, and in a game of sets in sets
};

struct MatchOptions {
    int pairs = 100;
    std::uint64_t seed = 0;                               ///< fixes the openings and the players' seeds
    std::function<void(const MatchResult&)> onProgress{}; ///< after each pair
    std::uint64_t openingNodes = 20'000;                  ///< for the search that says how level an opening is
    std::size_t longestGame = std::numeric_limits<std::size_t>::max(); ///< in moves; a longer one is a draw
    std::function<bool(const MatchResult&)>
        endsEarly{}; ///< asked before each move; an unfinished pair is dropped
};

/// Plays each of some level openings twice, with the sides swapped.
[[nodiscard]] MatchResult playMatch(const Rules& rules, const MoveChooser& first, const MoveChooser& second,
                                    const MatchOptions& options);

} // namespace sowstone
