// A zero-sum game in which both players choose at once.
#pragma once

#include "engine/search/random.h"

#include <vector>

namespace sowstone::detail {

/// To the player who picks the row, by row and column.
using Payoffs = std::vector<std::vector<double>>;

/// Both are by row.
struct Equilibrium {
    std::vector<double> chances;
    std::vector<double> values; ///< against the other player's mix

    /// A row, by its chance.
    [[nodiscard]] std::size_t draw(Random& random) const;
};

/// Approximately, by regret matching.
[[nodiscard]] Equilibrium solveMatrixGame(const Payoffs& payoffs);

} // namespace sowstone::detail
