#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace sowstone {

/// The time that each player has: `base` for the game, and `increment` more for each move made.
struct TimeControl {
    static constexpr std::chrono::minutes longestBase{24 * 60};
    static constexpr std::chrono::seconds longestIncrement{60 * 60};

    std::chrono::milliseconds base;
    std::chrono::milliseconds increment{0};

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// Reads `M+S` or `M`: minutes, and seconds a move. Both may have fractions, after a point or a comma.
[[nodiscard]] std::optional<TimeControl> parseTimeControl(std::string_view text);
[[nodiscard]] std::string toString(const TimeControl& control);

} // namespace sowstone
