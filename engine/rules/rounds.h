// What lies between the rounds or sets of a game.
#pragma once

#include "engine/rules/event.h"
#include "engine/rules/rules.h"

namespace sowstone::detail {

/// The start of the round after a finished one; nothing if the game ends with that.
[[nodiscard]] std::optional<Position> nextRound(const Rules& rules, const Position& finished, Side opener);

/// After a round has been decided: counts it, and begins the next or ends the game. `events` may be null.
void concludeRound(const Rules& rules, Position& position, Side lastMover, Events* events);

/// The result of a game that counts stones, once its last round has been counted.
[[nodiscard]] GameResult resultOfRounds(const Rules& rules, const Position& finished);

/// Replays an event, and appends it to `events` unless that is null.
void perform(const Rules& rules, const Event& event, Position& position, Events* events);

} // namespace sowstone::detail
