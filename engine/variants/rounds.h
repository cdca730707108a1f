#pragma once
// What lies between the rounds or sets of a game. Not part of the stable interface.

#include "engine/variants/sower.h"

namespace sowstone::detail {

/// The start of the round after a finished one; nothing if the game ends with that.
[[nodiscard]] std::optional<State> nextRound(const Variant& variant, const State& finished);

/// After a round has been decided: counts it, and begins the next or decides the game.
void concludeRound(Sower& sower);

/// The result of a game whose last round is over.
[[nodiscard]] GameResult resultOfRounds(const Variant& variant, const State& finished);

/// Marks the pits of a board so that South owns this many, from 1 to all but one.
void sharePits(State& state, int southsPits);

} // namespace sowstone::detail
