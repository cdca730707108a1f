#pragma once
// What a reviewed game can teach.

#include "engine/coach/hint.h"
#include "engine/coach/review.h"

namespace sowstone {

/// From 0 to 100: the mean worth of the moves in which `side` had a choice. A best move is worth 100, and each
/// twelfth of the game's stones that a move loses halves its worth. Nothing without such a move.
[[nodiscard]] std::optional<int> accuracy(const Game& game, std::span<const Judgement> judgements, Side side);

/// The index of the best move of `side` that took or saved the most stones, among those that were a choice
/// while it still had chances to lose.
[[nodiscard]] std::optional<std::size_t> finestMove(const Game& game, std::span<const Judgement> judgements,
                                                    Side side);

/// The indices of the `count` mistakes that did most to their mover's winning chances, the worst first. So a
/// stone that turns a win into a loss comes before ten that only shrink a win. With `side`, only that side's.
[[nodiscard]] std::vector<std::size_t> mostDecisive(std::span<const Judgement> judgements, std::size_t count,
                                                    std::optional<Side> side = {});

} // namespace sowstone
