#pragma once

#include "engine/variants/moves.h"

#include <optional>

namespace sowstone {

/// The place with an id that came from QML, where -1 stands for none.
[[nodiscard]] inline std::optional<Place> placeWithId(int id)
{
    return id >= 0 && id < Place::count ? std::optional(Place::fromId(id)) : std::nullopt;
}

/// The key that plays a pit: its number in its row, from 1. Pits that were won count on from their new owner's.
[[nodiscard]] inline int numberOf(const State& state, Place pit)
{
    return pit.index() + 1 + (state.mark(pit) == Mark::Won ? state.shape.pits : 0);
}

/// The id of the mover's pit that a number key stands for; -1 for no pit. On four rows it is in the `back` row
/// or the front one, unless only the other has any move.
[[nodiscard]] inline int idOfNumber(const Variant& rules, const State& state, int number, bool back)
{
    if (number < 1 || number > maxPits) {
        return -1;
    }
    if (state.shape.hasFourRows() && number <= Place::backPits) {
        const auto isInRow = [back](const Move& move) { return move.pit.isBack() == back; };
        const bool inBack = std::ranges::any_of(legalMoves(rules, state), isInRow) == back;
        return (inBack ? Place::backPit : Place::pit)(state.mover, number - 1).id();
    }
    const Place across = Place::pit(opponent(state.mover), std::max(number - 1 - state.shape.pits, 0));
    const bool isWon = number > state.shape.pits && state.mark(across) == Mark::Won;
    return (isWon ? across : Place::pit(state.mover, number - 1)).id();
}

} // namespace sowstone
