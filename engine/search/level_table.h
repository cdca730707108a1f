#pragma once

#include "engine/game/cpu.h"
#include "engine/search/search.h"

#include <array>

namespace sowstone::detail {

/// A level below the top one. It is set by work and not by the clock, so it plays alike on every machine.
struct Level {
    int depth = SearchOptions::maxDepth;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    bool judgesPosition = false; ///< with the fitted evaluation; otherwise it only counts the stores
    int tolerance = 0;           ///< it may play a move that looks this much worse than the best
    int noticedPercent = 100;    ///< the chance that it considers a move at all
};

/// Spaced by the matches of tests/bench/ladder_bench.cpp, which must be run again after any change.
inline constexpr std::array<Level, Cpu::maxLevel - 1> levelTable{{
    {.depth = 1, .tolerance = 4500},
    {.depth = 1, .tolerance = 400},
    {.depth = 2, .tolerance = 350},
    {.depth = 4, .tolerance = 200},
    {.depth = 3, .nodes = 1'000, .judgesPosition = true, .tolerance = 250},
    {.nodes = 2'000, .judgesPosition = true, .tolerance = 100},
    {.nodes = 40'000, .judgesPosition = true, .tolerance = 20},
}};

/// A way of looking at the board, and the rating of one who always looks so.
struct Sight {
    int rating;
    Level level;
};

/// What `cpu:rating=N` mixes from move to move. Each plays the best that it sees, to within half a stone, so
/// its mistakes are things overlooked. The ratings are those that tests/bench/rating_bench.cpp confirms.
inline constexpr std::array sights{
    Sight{890, {.depth = 1, .tolerance = 50, .noticedPercent = 10}},
    Sight{1230, {.depth = 1, .tolerance = 50}},
    Sight{1560, {.depth = 2, .tolerance = 50}},
    Sight{1790, {.depth = 4, .tolerance = 50}},
    Sight{2030, {.depth = 3, .nodes = 1'000, .judgesPosition = true, .tolerance = 50}},
    Sight{2240, {.nodes = 2'000, .judgesPosition = true, .tolerance = 50}},
    Sight{2410, levelTable.back()},
    Sight{Cpu::maxRating, {.nodes = 400'000, .judgesPosition = true, .tolerance = 20}},
};

/// The least tolerance in the opening, so that the games of the stronger levels vary too.
inline constexpr int openingTolerance = 150;

} // namespace sowstone::detail
