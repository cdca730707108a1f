#pragma once

#include "engine/rules/cell.h"

namespace sowstone {

enum class GameResult : std::uint8_t { Unfinished, SouthWon, NorthWon, Draw };

[[nodiscard]] constexpr GameResult winFor(Side side)
{
    return side == Side::South ? GameResult::SouthWon : GameResult::NorthWon;
}

/// The result of a finished game with these scores.
[[nodiscard]] constexpr GameResult resultOf(int south, int north)
{
    return south == north ? GameResult::Draw : winFor(south > north ? Side::South : Side::North);
}

} // namespace sowstone
