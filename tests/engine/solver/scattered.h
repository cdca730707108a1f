#pragma once

#include "engine/rules/rules.h"

#include <array>
#include <random>

namespace sowstone::test {

inline constexpr std::array packedRules{"kalah", "kalah:capture=empty", "avalanche", "ayo", "mangala"};

/// `stones` in random pits, with empty stores. Some pits are favoured, so that heaps and gaps are common.
inline Position scattered(const Rules& rules, int stones, std::mt19937& random)
{
    Position position = rules.start(random() % 2 == 0 ? Side::South : Side::North);
    position.cells = {};
    while (stones > 0) {
        const Side side = random() % 2 == 0 ? Side::South : Side::North;
        const int heap = 1 + static_cast<int>(random() % ((stones + 2) / 3));
        position.add(Cell::pit(side, static_cast<int>(random() % rules.board().pits)), heap);
        stones -= heap;
    }
    return position;
}

} // namespace sowstone::test
