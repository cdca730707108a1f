#pragma once

#include "engine/learn/puzzle.h"

#include <QString>

namespace sowstone {

/// A move that a review found wanting.
struct CostlyMove {
    Rules rules;
    Position position; ///< before the move
    Move played;
    std::vector<Move> best; ///< every move that is as good as the best
    int stonesLost = 0;
    bool proven = false; ///< otherwise `best` and `stonesLost` are estimates
    bool own = true;     ///< otherwise it is from a game of other players

    [[nodiscard]] Puzzle puzzle() const
    {
        return {
            .rules = rules, .position = position, .goal = Goal::Improve, .target = stonesLost, .answers = best};
    }

    friend bool operator==(const CostlyMove&, const CostlyMove&) = default;
};

} // namespace sowstone
