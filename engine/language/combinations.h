#pragma once

#include "engine/language/keys.h"

namespace sowstone::detail {

/// Two settings that the machine cannot play together.
struct Conflict {
    Setting first;
    Setting second;
    std::string wanted{}; ///< what the second would have to be, where that is short to say
};

[[nodiscard]] std::optional<Conflict> findConflict(const Mechanisms& rules);

/// The stones of the start, with those in hand and the mandarins at their worth; and the most that there may
/// be.
[[nodiscard]] std::pair<int, int> stonesAndLimit(const Mechanisms& rules);

} // namespace sowstone::detail
