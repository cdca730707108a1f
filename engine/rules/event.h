#pragma once

#include "engine/rules/position.h"

#include <cstdint>
#include <vector>

namespace sowstone {

enum class EndReason : std::uint8_t {
    RowEmpty,   ///< `side` has no stones left in its row
    BoardEmpty, ///< no pit holds a stone
    Majority,   ///< the store of `side` holds more than half of all stones
    CannotFeed, ///< `side` is to move and cannot reach the opponent's empty row
    Repetition,
};

/// One thing that happened in a move. Members that its kind does not name are left at their defaults.
struct Event {
    enum class Kind : std::uint8_t {
        Lifted,        ///< `stones` leave `from` for the mover's hand
        Relayed,       ///< the same, for the pit where the last sowing ended
        Sown,          ///< one stone goes from the hand to `to`
        Diverted,      ///< the stone just sown in the tuzdyk `from` goes on to the store `to`
        Captured,      ///< `stones` go from `from` to the store `to`
        TuzdykClaimed, ///< `from` becomes the tuzdyk of `side`
        GrandSlam,     ///< the move would have captured every stone of the opponent's, and captures none
        ExtraTurn,     ///< `side` moves again
        TurnEnded,     ///< `side` is next
        Passed,        ///< `side` has no stones, so its opponent moves
        Ended,         ///< for `reason`; the sweep follows
        Swept,         ///< `stones` go from `from` to the store `to`
    };

    Kind kind;
    Cell from{};
    Cell to{};
    int stones = 0;
    Side side = Side::South;
    EndReason reason = EndReason::RowEmpty;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

/// Carries out one event. All the events of a move, in order, turn the position before it into the one after.
void replay(const Event& event, Position& position);

} // namespace sowstone
