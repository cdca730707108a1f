#pragma once
// The rules of play of any game, on a bare state. They cannot see a repetition: `Contest` can.
// Not part of the stable interface.

#include "engine/variants/move.h"
#include "engine/variants/step.h"
#include "engine/variants/variant.h"

#include <tl/expected.hpp>

namespace sowstone {

/// In the order of their pits, with any swap last. Empty exactly when the game is over.
[[nodiscard]] std::vector<Move> legalMoves(const Variant& variant, const State& state);

/// The legal move that `move` stands for, or the rule against it. It need not name its mover, nor its direction
/// if only one is legal.
[[nodiscard]] tl::expected<Move, Obstacle> checked(const Variant& variant, const State& state, Move move);

/// The state after a legal move, with the next round set up if it ends one. What happened is appended to
/// `steps`. `earlier` holds the states up to and with `state`, if the move is to be held against a repetition.
[[nodiscard]] State play(const Variant& variant, const State& state, const Move& move, Steps* steps = nullptr,
                         std::span<const State> earlier = {});

/// A state that was set up by hand, as play takes it up: ended, passed on or seeded if the rules say so.
[[nodiscard]] State settled(const Variant& variant, const State& state, Steps* steps = nullptr);

} // namespace sowstone
