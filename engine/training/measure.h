#pragma once

#include "engine/search/evaluation.h"
#include "engine/search/levels.h"
#include "engine/training/budget.h"

#include <optional>

namespace sowstone::detail {

struct LadderReach {
    /// From 7 on it takes in the ratings beyond that level.
    int highestLevel = Cpu::maxLevel - 1;
    std::optional<std::chrono::milliseconds> topLevelTime{}; ///< for a move; without it that level is left out
};

/// Measures a ladder by matches between its neighbouring steps, from the bottom up, on the calling thread. The
/// budget's work is the most pairs of one match. Steps that its time does not reach are left out, and nothing
/// is measured without level 3.
[[nodiscard]] Ladder measureLadder(const Rules& rules, const Evaluation& evaluation, const Budget& budget,
                                   const LadderReach& reach);

} // namespace sowstone::detail
