#include "engine/search/levels.h"

#include "engine/game/cpu.h"

#include <algorithm>
#include <array>

namespace sowstone {

int levelRating(int level)
{
    constexpr std::array<int, Cpu::maxLevel> ratings{1100, 1300, 1500, 1700, 1900, 2100, 2300, 2500};
    return ratings[std::clamp(level, 1, Cpu::maxLevel) - 1];
}

} // namespace sowstone
