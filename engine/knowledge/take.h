#pragma once

// Not part of the stable interface.

#include "engine/rules/position.h"

namespace sowstone::detail {

// Tables and proofs count a position's value as its "take": how many of the stones in play the mover will get.
// The stores then drop out of the key, and a search ends as soon as one side has banked what it needs.

[[nodiscard]] inline int marginOfTake(const Position& position, int take)
{
    return position.margin(position.toMove()) + (2 * take) - position.stonesInPlay();
}

struct MarginRange {
    int least;
    int most;
};

struct TakeRange {
    int least;
    int most;
};

[[nodiscard]] inline TakeRange takesOf(const Position& position, MarginRange margins)
{
    const int worst = marginOfTake(position, 0);
    return {(margins.least - worst) / 2, (margins.most - worst) / 2};
}

} // namespace sowstone::detail
