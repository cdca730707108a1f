#pragma once

#include "app/painting/table/canvas.h"

/// The cloths whose figures are drawn on them.
namespace sowstone::table {

[[nodiscard]] Material paintBaize(const Canvas& canvas);
[[nodiscard]] Material paintAdire(const Canvas& canvas);
[[nodiscard]] Material paintFelt(const Canvas& canvas);
[[nodiscard]] Material paintKanga(const Canvas& canvas);

} // namespace sowstone::table
