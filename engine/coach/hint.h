#pragma once

#include "engine/search/search.h"

namespace sowstone {

/// Why a move is good, as far as its line shows.
struct Reason {
    enum class Kind : std::uint8_t {
        None, ///< nothing short is true of it: show the line
        OnlyMove,
        Guess,           ///< both choose at once
        Capture,         ///< the move takes `stones`
        ExtraTurns,      ///< the mover plays `moves` in a row, and banks `stones` with them
        ThreatParried,   ///< the opponent's move in `moves` would have captured `stones`, and now captures none
        CapturePrepared, ///< after the opponent's reply in `moves`, the mover's last move there captures
                         ///< `stones`
    };

    Kind kind = Kind::None;
    int stones = 0;
    std::vector<Move> moves{};
};
/// Reads the reason off `line`: the move in question and the best play after it, from the present position.
[[nodiscard]] Reason reasonFor(const Game& game, std::span<const Move> line);

/// The largest capture that `attacker` could make if it were their turn, as a `ThreatParried`.
[[nodiscard]] Reason largestThreat(const Rules& rules, Position position, Side attacker);

} // namespace sowstone
