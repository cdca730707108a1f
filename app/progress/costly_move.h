#pragma once

#include "engine/learn/puzzle.h"

#include <QString>

namespace sowstone {

/// A person's move that a review found wanting.
struct CostlyMove {
    Rules rules;
    Position position; ///< before the move
    Move played;
    std::vector<Move> best; ///< every move that is as good as the best
    int stonesLost = 0;
    bool proven = false; ///< otherwise `best` and `stonesLost` are estimates

    [[nodiscard]] Puzzle puzzle() const
    {
        return {
            .rules = rules, .position = position, .goal = Goal::Improve, .target = stonesLost, .answers = best};
    }

    friend bool operator==(const CostlyMove&, const CostlyMove&) = default;
};

/// Keeps the move, to come back as a puzzle. A position that is kept already is ignored, unless this proves
/// what was an estimate. Any thread may call it. Returns a sentence for `App::notice`, or nothing if all went
/// well.
[[nodiscard]] QString rememberCostlyMove(const CostlyMove& move);

} // namespace sowstone
