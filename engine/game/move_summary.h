#pragma once

#include "engine/rules/event.h"

#include <array>
#include <optional>
#include <span>

namespace sowstone {

/// The events of one move added up, for a preview or a sentence.
struct MoveSummary {
    Cell pit;
    Cell landing; ///< where the last stone was sown
    int lifted = 0;
    int relays = 0;
    int captured = 0;
    bool extraTurn = false;
    bool grandSlam = false;
    std::optional<Cell> tuzdyk;
    std::optional<Side> passed;
    std::optional<Event> ended;
    std::array<int, Cell::count> sown{}; ///< stones dropped in each cell, by id
    CellSet capturedPits;
};

[[nodiscard]] MoveSummary summarize(std::span<const Event> events);

} // namespace sowstone
