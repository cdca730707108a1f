#pragma once

#include "app/painting/board_layout.h"
#include "engine/records/drawings.h"

class QPainter;

namespace sowstone {

/// Paints an annotator's arrows and marks over a board, on which the layout's unit is `unit` long.
void paintDrawings(QPainter& painter, const BoardLayout& layout, qreal unit, std::span<const Drawing> drawings);

} // namespace sowstone
