// The rules of play, on a bare position. They see a repetition only if they are given the positions before it,
// which `Game` keeps.
#pragma once

#include "engine/rules/event.h"
#include "engine/rules/move.h"
#include "engine/rules/rules.h"

#include <tl/expected.hpp>

namespace sowstone {

/// In the order of their pits, with any swap last. Empty exactly when the game is over, for every position that
/// `play` or `settled` returns.
[[nodiscard]] std::vector<Move> legalMoves(const Rules& rules, const Position& position);

/// The legal move that `move` stands for, or the rule against it. It need not name its mover, nor its direction
/// if only one is legal.
[[nodiscard]] tl::expected<Move, Refusal> validateMove(const Rules& rules, const Position& position, Move move);

/// The position after a legal move, with the next round set up if it ends one. What happened is appended to
/// `events`. `earlier` holds the positions up to and with `position`, if the move is to be held against a
/// repetition.
[[nodiscard]] Position play(const Rules& rules, const Position& position, const Move& move,
                            Events* events = nullptr, std::span<const Position> earlier = {});

/// The same for players who heed neither a repetition nor any count that ends a game early, such as a majority.
[[nodiscard]] Position playOn(const Rules& rules, const Position& position, const Move& move,
                              Events* events = nullptr);

/// A position that was set up by hand, as play takes it up: ended, passed on or seeded if the rules say so.
[[nodiscard]] Position settled(const Rules& rules, const Position& position, Events* events = nullptr);

} // namespace sowstone
