#pragma once

#include "app/painting/table/canvas.h"
#include "engine/rules/mechanisms.h"

namespace sowstone::table {

/// Binds the left and right edges of a finished picture, within `tableBorder`. Floors and ground have no edge.
void paintEdging(const Canvas& canvas, Look::Board board);

} // namespace sowstone::table
