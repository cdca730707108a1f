#pragma once

#include "engine/rules/rules.h"

#include <cstdint>
#include <optional>

namespace sowstone {

/// Something that a move can do under some rules.
enum class Feature : std::uint8_t {
    Sowing,
    Relay,
    ExtraTurn,
    OwnPitCapture,
    LoneStoneCapture, ///< with nothing opposite
    OpponentPitCapture,
    Tuzdyk,
    GrandSlam,
};

struct Example {
    Position position;
    Cell move;
};

/// A simple position in which South's move shows `feature` and little else. It is found by playing, so it is
/// right under any house rules, and it is the same on every run. Nothing if the rules allow no such move.
[[nodiscard]] std::optional<Example> findExample(const Rules& rules, Feature feature);

} // namespace sowstone
