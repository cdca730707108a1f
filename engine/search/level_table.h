#pragma once

// Not part of the stable interface: name a level with `Cpu`.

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
};

/// Spaced by the matches of tests/bench/levels_bench.cpp, which must be run again after any change.
inline constexpr std::array<Level, Cpu::maxLevel - 1> levelTable{{
    {.depth = 1, .tolerance = 1600},
    {.depth = 1, .tolerance = 300},
    {.depth = 2, .tolerance = 200},
    {.depth = 4, .tolerance = 150},
    {.depth = 4, .judgesPosition = true, .tolerance = 100},
    {.nodes = 4'000, .judgesPosition = true, .tolerance = 50},
    {.nodes = 80'000, .judgesPosition = true, .tolerance = 15},
}};

} // namespace sowstone::detail
