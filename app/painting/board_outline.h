#pragma once

#include "app/painting/board_layout.h"

#include <QPainterPath>

namespace sowstone {

/// The edge of the board's top, moved outwards by about `grownBy`.
[[nodiscard]] QPainterPath boardOutline(const BoardLayout& layout, qreal grownBy = 0);

/// The edge of a hollow. That of a mandarin square is a half-moon around its `area`.
[[nodiscard]] QPainterPath hollowOutline(const BoardLayout& layout, Cell place);

} // namespace sowstone
