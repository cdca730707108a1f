#pragma once

#include "engine/search/random.h"
#include "engine/solver/move_order.h"
#include "engine/solver/solver.h"

namespace sowstone::order {

/// A position, and how many of its stones the mover gets.
struct Problem {
    Game game;
    int take;
};

/// Sets problems, and counts the nodes that they take under any weights. The counts are the same on every
/// machine.
class ProofCost {
public:
    /// `folder` must have the endgame tables up to `tableStones`.
    ProofCost(const Rules& rules, const std::filesystem::path& folder, int tableStones);

    /// Each comes from random play, as soon as no more than `stones` are in play.
    [[nodiscard]] std::vector<Problem> problems(int count, int stones, detail::Random& random);

    /// For each problem, from an empty table: the proof of its take, and the proof that there is no more.
    [[nodiscard]] std::vector<std::uint64_t> nodes(std::span<const Problem> problems,
                                                   const detail::OrderWeights& weights) const;

private:
    SolverOptions m_options;
    Solver m_solver;
};

} // namespace sowstone::order
