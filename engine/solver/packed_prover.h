#pragma once

#include "engine/knowledge/instruction_sets.h"
#include "engine/knowledge/packed_board.h"
#include "engine/solver/prover.h"

namespace sowstone::detail {

/// The tuned search for the six-pit games, with their endgame tables.
[[nodiscard]] std::unique_ptr<Prover> makePackedProver(PackedGame game, const SolverOptions& options,
                                                       Instructions instructions = bestInstructions());

} // namespace sowstone::detail
