#pragma once

#include "engine/search/evaluation.h"
#include "engine/search/random.h"

#include <vector>

namespace sowstone::fit {

struct Sample {
    Position position;
    float toCome; ///< the margin that the side to move went on to gain, in stones
};

/// At least `count` positions from games that a short search with `evaluation` plays against itself.
[[nodiscard]] std::vector<Sample> playSelf(const Rules& game, Evaluation evaluation, std::size_t count,
                                           detail::Random& random);

} // namespace sowstone::fit
