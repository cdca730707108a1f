#pragma once

#include "app/painting/table/canvas.h"

/// The settings in the open air.
namespace sowstone::table {

[[nodiscard]] Material paintPackedEarth(const Canvas& canvas);
[[nodiscard]] Material paintRippledSand(const Canvas& canvas);

} // namespace sowstone::table
