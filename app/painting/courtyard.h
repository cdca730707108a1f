#pragma once

#include "app/painting/board_painter.h"

namespace sowstone {

/// Paints a tiled floor with the board chalked on it. `pixels` is the pixels in one unit of the layout.
void paintCourtyard(QPainter& painter, const BoardLayout& layout, const BoardFinish& finish, qreal pixels);

} // namespace sowstone
