#pragma once

#include "engine/rules/position.h"

#include <cstdint>

namespace sowstone {

enum class GameResult : std::uint8_t { Unfinished, SouthWon, NorthWon, Draw };

/// The result of a finished game with these scores.
[[nodiscard]] constexpr GameResult resultOf(int south, int north)
{
    if (south == north) {
        return GameResult::Draw;
    }
    return south > north ? GameResult::SouthWon : GameResult::NorthWon;
}

[[nodiscard]] inline GameResult resultOf(const Position& position)
{
    return position.isOver() ? resultOf(position.store(Side::South), position.store(Side::North))
                             : GameResult::Unfinished;
}

} // namespace sowstone
