#pragma once

#include <chrono>

namespace sowstone {

/// The clock of the side to move.
struct ClockReading {
    std::chrono::milliseconds left;
    std::chrono::milliseconds increment{0}; ///< added after each move
    int movesToGo = 0;                      ///< until the clock is topped up; 0 if it never is
};

/// How long to think. It keeps enough in hand for 200 more moves that each take 4 ms longer than they were
/// given, so it is 0 on a clock that is nearly out: move at once.
[[nodiscard]] std::chrono::milliseconds timeForMove(const ClockReading& clock);

} // namespace sowstone
