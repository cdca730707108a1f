#pragma once

#include "engine/rules/play.h"

#include <optional>

namespace sowstone {

/// The cell with an id that came from QML, where -1 stands for none.
[[nodiscard]] inline std::optional<Cell> cellWithId(int id)
{
    return id >= 0 && id < Cell::count ? std::optional(Cell::fromId(id)) : std::nullopt;
}

/// Whether the mover may lift a pit across the board, whose numbers count on from its own.
[[nodiscard]] inline bool isLiftedFromAcross(const Rules& rules, const Position& position, Cell pit)
{
    return rules.board().shared ? pit.side() != position.mover : position.has(pit, Mark::Won);
}

/// What is typed to play a pit: its number in its row, from 1.
[[nodiscard]] inline int numberOf(const Rules& rules, const Position& position, Cell pit)
{
    return pit.index() + 1 + (isLiftedFromAcross(rules, position, pit) ? position.shape.pits : 0);
}

[[nodiscard]] inline int highestNumberOf(const Rules& rules, const Position& position)
{
    const auto isAcross = [&](Cell pit) { return isLiftedFromAcross(rules, position, pit); };
    return position.shape.pits +
           static_cast<int>(std::ranges::count_if(position.shape.pitsOf(opponent(position.mover)), isAcross));
}

/// The id of the mover's pit that a typed number stands for; -1 for no pit. On four rows it is in the `back`
/// row or the front one, unless only the other has any move.
[[nodiscard]] inline int idOfNumber(const Rules& rules, const Position& position, int number, bool back)
{
    const int pits = position.shape.pits;
    if (number > pits && number <= highestNumberOf(rules, position)) {
        return Cell::pit(opponent(position.mover), number - 1 - pits).id();
    }
    if (number < 1 || number > maxPits) {
        return -1;
    }
    const auto isInRow = [back](const Move& move) { return move.pit.isBack() == back; };
    const bool inBack =
        position.shape.hasFourRows() && std::ranges::any_of(legalMoves(rules, position), isInRow) == back;
    return (inBack ? Cell::backPit : Cell::pit)(position.mover, number - 1).id();
}

} // namespace sowstone
