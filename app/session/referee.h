#pragma once

// What one machine makes of the other's word. Nothing is taken on trust that the rules can check.

#include "app/protocol/link_messages.h"
#include "app/session/seat.h"

namespace sowstone {

/// The next thing to do about a report.
struct Ruling {
    enum class Kind : std::uint8_t { InStep, Behind, Move, End, TakeBack, Rematch };

    /// `Behind`: the other side has yet to hear of a take-back or a rematch.
    Kind kind = Kind::InStep;
    Seat::Choice choice{};
    Outcome outcome{};
};

/// These take a game that has a remote player.
[[nodiscard]] link::Report reportOf(const StoredGame& stored, const link::Terms& terms);
[[nodiscard]] tl::expected<Ruling, link::Refusal> ruleOn(const link::Report& theirs, const StoredGame& stored,
                                                         const link::Terms& terms);
/// Whether the other side's offer can still be accepted.
[[nodiscard]] bool stillStands(const link::Offer& offer, const StoredGame& stored);
/// The ply of the last move of `side`, to which its take-back leads.
[[nodiscard]] std::optional<std::size_t> lastTurnOf(const Contest& game, Side side, std::size_t before);

/// The guest's copy of the game that a host offers.
[[nodiscard]] std::optional<StoredGame> gameOf(const link::Welcome& welcome, const Player& guest);

} // namespace sowstone
