#pragma once

#include "engine/rules/cell.h"

#include <optional>

namespace sowstone {

/// The cell with an id that came from QML, where -1 stands for none.
[[nodiscard]] inline std::optional<Cell> cellWithId(int id)
{
    return id >= 0 && id < Cell::count ? std::optional(Cell::fromId(id)) : std::nullopt;
}

} // namespace sowstone
