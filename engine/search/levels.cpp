#include "engine/search/levels.h"

#include <algorithm>
#include <array>

namespace sowstone {

int levelRating(int level)
{
    // The steps are those that tests/bench/ladder_bench.cpp prints. Level 3 is set level with a new person.
    constexpr std::array<int, Cpu::maxLevel> ratings{930, 1135, 1500, 1755, 2025, 2270, 2410, 2480};
    return ratings[std::clamp(level, 1, Cpu::maxLevel) - 1];
}

std::optional<int> ratingOf(const Cpu& cpu)
{
    if (cpu.kind == Cpu::Kind::Level) {
        return levelRating(cpu.strength);
    }
    return cpu.kind == Cpu::Kind::Rating ? std::optional(cpu.strength) : std::nullopt;
}

} // namespace sowstone
