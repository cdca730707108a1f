#pragma once

#include "engine/rules/cell.h"

#include <optional>

namespace sowstone {

/// The cell with an id that came from QML, where -1 stands for none.
[[nodiscard]] inline std::optional<Cell> cellWithId(int id)
{
    return id >= 0 && id < Cell::count ? std::optional(Cell::fromId(id)) : std::nullopt;
}

/// The id of the pit that a number key stands for, counting from 1 in sowing order; -1 for no pit.
[[nodiscard]] inline int idOfNumber(Side side, int number)
{
    return number >= 1 && number <= maxPits ? Cell::pit(side, number - 1).id() : -1;
}

} // namespace sowstone
