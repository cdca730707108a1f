#pragma once

#include "engine/game/cpu.h"

#include <optional>

namespace sowstone {

/// The Elo rating of a level from 1 to `Cpu::maxLevel`, on the scale where a new person starts at 1500.
[[nodiscard]] int levelRating(int level);

/// That of a level or of `cpu:rating=N`. The other computer players have none.
[[nodiscard]] std::optional<int> ratingOf(const Cpu& cpu);

} // namespace sowstone
