#pragma once

// Not part of the stable interface: use think.h.

#include "engine/search/search.h"
#include "engine/search/think.h"

namespace sowstone::detail {

/// The first moves from the usual start. A player who is exact in them plays the same game again and again.
[[nodiscard]] bool isInOpening(const Game& game);

/// Searches within the limits of both `search` and `options`, and picks one of the moves within the tolerance
/// of the best: the better it looks, the likelier. The game must not be over.
[[nodiscard]] Thought pickNearBest(Searcher& searcher, const Game& game, SearchOptions search,
                                   const ThinkOptions& options);

} // namespace sowstone::detail
