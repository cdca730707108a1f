#pragma once

#include "app/painting/table/canvas.h"

/// The settings whose figures are woven in, and so follow the threads.
namespace sowstone::table {

[[nodiscard]] Material paintPandanMat(const Canvas& canvas);
[[nodiscard]] Material paintKilim(const Canvas& canvas);

} // namespace sowstone::table
