#pragma once

#include "engine/search/engine.h"
#include "engine/search/think.h"

namespace sowstone {

/// The first moves from the usual start. A player who is exact in them plays the same game again and again.
[[nodiscard]] bool isInOpening(const Game& game);

/// Thinks within both `limits` and `options`, and picks one of the moves within the tolerance
/// of the best: the better it looks, the likelier. The game must not be over.
[[nodiscard]] Thought pickNearBest(Engine& engine, const Game& game, Limits limits,
                                   const ThinkOptions& options);

} // namespace sowstone
