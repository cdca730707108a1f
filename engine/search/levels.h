#pragma once

namespace sowstone {

/// The Elo rating of a level from 1 to `Cpu::maxLevel`, on the scale where a new person starts at 1500.
[[nodiscard]] int levelRating(int level);

} // namespace sowstone
