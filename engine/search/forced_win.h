#pragma once

#include "engine/search/search.h"

namespace sowstone::detail {

/// The quickest win that the mover can force, as far as a search of every line gets within the limits. It uses
/// no estimate, so it finds what a selective search passes over. Its score is a margin that it makes sure of.
/// Of the options it takes the nodes, the time, the stop and the moves, and it adds its work to `nodes`.
[[nodiscard]] std::optional<MoveValue> findForcedWin(const Game& game, const SearchOptions& options,
                                                     std::uint64_t& nodes);

/// The same for a win of any length. The attacker's moves are those that `evaluation` likes first, which
/// reaches much further.
[[nodiscard]] std::optional<MoveValue> confirmWin(const Game& game, const Evaluation& evaluation,
                                                  const SearchOptions& options, std::uint64_t& nodes);

} // namespace sowstone::detail
