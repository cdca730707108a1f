#pragma once

#include "engine/rules/event.h"

#include <span>
#include <vector>

namespace sowstone {

/// One moment in the animation of a move.
struct Beat {
    enum class Kind : std::uint8_t {
        Cue,    ///< attention is drawn to `cells`, before or as `event` happens
        Depart, ///< the stones of `event` set off, and take `flightMs`
        Arrive, ///< `event` is complete, and the counts change
        Pause,  ///< a round is over, and the next is not yet set up
        Rest,   ///< the last pause is over
    };

    int atMs;
    Kind kind;
    Event event;
    int flightMs = 0;
    CellSet cells{};
};

/// Times the events of a move, earliest first. `pace` stretches it: 1 is the normal speed. However long a
/// relay is, its sowing takes under five seconds at that speed beside the captures on its way, and with
/// `instantSowing` no time at all.
[[nodiscard]] std::vector<Beat> timeline(std::span<const Event> events, double pace,
                                         bool instantSowing = false);

} // namespace sowstone
