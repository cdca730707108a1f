#pragma once

// The rules of play, on a bare position. They cannot see a repetition, which takes a history: `Game`
// has one, and a search passes its own line to `repeats`.

#include "engine/rules/event.h"
#include "engine/rules/rules.h"

#include <optional>
#include <span>

namespace sowstone {

/// Why a move may not be played.
enum class Refusal : std::uint8_t {
    GameOver,
    OutOfRange, ///< a store, or a pit that this board lacks
    OpponentsPit,
    EmptyPit,
    Tuzdyk,    ///< the opponent has claimed this pit
    MustFeed,  ///< the opponent's row is empty and this move does not reach it
    GrandSlam, ///< under `grand-slam=forbidden`
};

/// Empty exactly when the game is over, for every position that `play` or `settled` returns.
[[nodiscard]] CellSet legalMoves(const Rules& rules, const Position& position);

/// Nothing when the move is legal.
[[nodiscard]] std::optional<Refusal> refusal(const Rules& rules, const Position& position, Cell pit);

/// The position after a move, which must be legal. Allocates nothing.
[[nodiscard]] Position play(const Rules& rules, const Position& position, Cell pit);

/// The same, appending what happened to `events`.
[[nodiscard]] Position play(const Rules& rules, const Position& position, Cell pit, Events& events);

/// A position set up by hand as play takes it up: swept if it meets an end condition, and with the turn
/// passed on if the mover must pass.
[[nodiscard]] Position settled(const Rules& rules, const Position& position);
[[nodiscard]] Position settled(const Rules& rules, const Position& position, Events& events);

/// Whether `position` ends the game by occurring a second time. `earlier` holds every position before it,
/// oldest first; those before the last change of a store may be left out.
[[nodiscard]] bool repeats(const Rules& rules, const Position& position, std::span<const Position> earlier);

/// The finished position that a repetition of `position` leads to.
[[nodiscard]] Position endedByRepetition(const Position& position);
[[nodiscard]] Position endedByRepetition(const Position& position, Events& events);

} // namespace sowstone
