#pragma once

#include "engine/machine/margins.h"

namespace sowstone::detail {

// Tables and proofs count a position's value as its "take": how many of the stones in play the mover will get.
// The stores then drop out of the key, and a search ends as soon as one side has banked what it needs.

[[nodiscard]] inline int marginOfTake(const Position& position, int take)
{
    return position.margin(position.toMove()) + (2 * take) - position.stonesInPlay();
}

struct TakeRange {
    int least;
    int most;
};

/// The least take that makes a margin of `margin` or more.
[[nodiscard]] inline int takeForMargin(const Position& position, int margin)
{
    return (margin - marginOfTake(position, 0) + 1) / 2;
}

} // namespace sowstone::detail
