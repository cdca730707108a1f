#pragma once

#include "engine/search/evaluation.h"
#include "engine/training/samples.h"

#include <functional>

namespace sowstone::detail {

struct SelfPlayOptions {
    int positions;
    int nodesPerMove; ///< a search deepens until it has spent this many
    std::function<bool()> isCutShort;
};

struct SelfPlayResult {
    Samples samples;
    /// The mean difference between the network's guess at a position and a search of it, in hundredths of a
    /// stone.
    int guessingError = 0;
};

/// Games that a network plays against itself, with the TD(λ) value of each position.
class SelfPlay {
public:
    /// The game must have a first move.
    explicit SelfPlay(const Rules& rules);

    /// At least one position, and no more than a round beyond those asked for.
    [[nodiscard]] SelfPlayResult play(const Evaluation& evaluation, const SelfPlayOptions& options,
                                      Random& random);

private:
    Rules m_rules;
    std::vector<Position> m_starts; // each as often as it is to be drawn
};

} // namespace sowstone::detail
