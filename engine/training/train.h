#pragma once

#include "engine/search/evaluation.h"
#include "engine/training/budget.h"

namespace sowstone::detail {

struct TrainedNetwork {
    Evaluation evaluation;
    std::int64_t positions = 0; ///< that it played
};

/// Trains a network from random weights by self-play, on the calling thread. Its work is in rounds of some
/// thousand positions. The game must have a first move.
[[nodiscard]] TrainedNetwork train(const Rules& rules, const Budget& budget, std::uint64_t seed);

} // namespace sowstone::detail
