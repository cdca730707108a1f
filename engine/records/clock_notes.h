#pragma once

// Clocks in a record, as PGN has them: the tag `TimeControl`, and `{ [%clk 0:04:58] }` after a move.
#include "engine/game/record_reader.h"
#include "engine/game/time_control.h"

namespace sowstone::ogn {

/// `times` has what the mover had left after each move.
void addClock(Record& record, const TimeControl& control, std::span<const std::chrono::milliseconds> times);

/// The clock of a record, as far as it can be read.
struct RecordedClock {
    TimeControl control;
    std::vector<std::chrono::milliseconds> times; ///< up to the first move without one
};

[[nodiscard]] std::optional<RecordedClock> clockOf(const Record& record);

} // namespace sowstone::ogn
