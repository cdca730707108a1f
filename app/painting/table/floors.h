#pragma once

#include "app/painting/table/canvas.h"

/// The settings of stone.
namespace sowstone::table {

[[nodiscard]] Material paintPolishedFloor(const Canvas& canvas);
[[nodiscard]] Material paintFlagstones(const Canvas& canvas);

} // namespace sowstone::table
