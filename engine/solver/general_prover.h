#pragma once

#include "engine/solver/prover.h"

namespace sowstone::detail {

/// An exact search for any rules, on the engine's own positions and moves.
[[nodiscard]] std::unique_ptr<Prover> makeGeneralProver(const Rules& rules, const SolverOptions& options);

} // namespace sowstone::detail
