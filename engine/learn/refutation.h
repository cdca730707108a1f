#pragma once

#include "engine/learn/puzzle.h"

#include <stop_token>

namespace sowstone {

/// The best play of both sides from a failed attempt, as far as it takes to show why: through the learner's
/// turns, or for a missed win to the end of the game.
[[nodiscard]] std::vector<Move> refutationOf(Attempt failed, const std::stop_token& stop = {});

} // namespace sowstone
