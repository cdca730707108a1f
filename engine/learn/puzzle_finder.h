// Finds puzzles for any rules, in seeded games between casual players.
//
// It relies only on exact values and on plain minimax, never on a clock or a fitted evaluation, so a seed gives
// the same puzzles on every machine.
#pragma once

#include "engine/learn/puzzle.h"

#include <stop_token>

namespace sowstone {

struct PuzzleSearch {
    std::size_t wanted = 24;
    int mostGames = 150;
    std::uint64_t seed = 0;
    /// Those that there are already. They count towards `wanted`, and are among the result.
    std::vector<Puzzle> known{};
    std::stop_token stop{};
};

/// As many of each grade as it can, the easiest first. Rules with nothing to win have none.
[[nodiscard]] std::vector<Puzzle> findPuzzles(const Rules& rules, const PuzzleSearch& search = {});

/// From what the solution makes a player follow. Nothing if the round ends on the way, which blurs the count.
[[nodiscard]] std::optional<int> ratingOf(const Puzzle& puzzle);

} // namespace sowstone
