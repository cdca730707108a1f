#pragma once

#include "engine/search/levels.h"
#include "engine/search/search.h"
#include "engine/search/think.h"

#include <array>

namespace sowstone::detail {

/// A way of playing below the top level. It is set by work and not by the clock, so it is alike on every
/// machine. What each is worth differs from game to game, and is measured: see `Ladder`.
struct Profile {
    int depth = SearchOptions::maxDepth;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    bool judgesPosition = false; ///< with the network; otherwise it only counts
    int tolerance = 0;           ///< it may play a move that looks this much worse than the best
    int attentivePercent = 100;  ///< its other moves are random
};

/// Weakest first. After any change here, in the search or in a network, measure the ladders again.
inline constexpr std::array profiles{
    Profile{.depth = 1, .attentivePercent = 4},
    Profile{.depth = 1, .attentivePercent = 50},
    Profile{.depth = 1, .tolerance = 300, .attentivePercent = 85},
    Profile{.depth = 1, .tolerance = 50},
    Profile{.depth = 2, .tolerance = 350},
    Profile{.depth = 3, .tolerance = 200},
    Profile{.depth = 4, .tolerance = 200},
    Profile{.nodes = 100, .judgesPosition = true, .tolerance = 250},
    Profile{.nodes = 300, .judgesPosition = true, .tolerance = 150},
    Profile{.nodes = 1'000, .judgesPosition = true, .tolerance = 100},
    Profile{.nodes = 4'000, .judgesPosition = true, .tolerance = 50},
    Profile{.nodes = 16'000, .judgesPosition = true, .tolerance = 20},
    Profile{.nodes = 64'000, .judgesPosition = true, .tolerance = 20},
};

/// A step between two profiles draws one of them for each move, the nearer the likelier.
inline constexpr int stepsPerProfile = 8;
inline constexpr int topLevelStep = stepsPerProfile * static_cast<int>(profiles.size());

[[nodiscard]] constexpr int stepOfLevel(int level)
{
    constexpr std::array<int, Cpu::maxLevel> profileOfLevel{0, 2, 4, 6, 7, 9, 11, profiles.size()};
    return stepsPerProfile * profileOfLevel[std::clamp(level, 1, Cpu::maxLevel) - 1];
}

static_assert(profiles[stepOfLevel(Ladder::firstLevelWithNetwork) / stepsPerProfile].judgesPosition &&
              !profiles[stepOfLevel(Ladder::firstLevelWithNetwork - 1) / stepsPerProfile].judgesPosition);

/// The least tolerance in the opening, so that the games of the stronger levels vary too.
inline constexpr int openingTolerance = 150;

/// The move of a step below the top level, in a game that is not over. Without `evaluation`, by the fitted one.
[[nodiscard]] Thought playAtStep(const Game& game, int step, const ThinkOptions& options,
                                 const std::optional<Evaluation>& evaluation = {});

} // namespace sowstone::detail
