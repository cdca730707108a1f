#pragma once

#include "app/painting/board_layout.h"
#include "app/painting/board_palette.h"

namespace sowstone {

/// Paints the carving, inlay and brass of a wooden board, before its hollows are cut. A `miniature` gets only
/// what shows at that size.
void paintOrnaments(QPainter& painter, const BoardLayout& layout, const BoardPalette& palette, bool miniature);

} // namespace sowstone
