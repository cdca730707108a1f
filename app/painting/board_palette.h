#pragma once

#include "app/painting/board_painter.h"

namespace sowstone {

/// The colours of one board in one theme.
struct BoardPalette {
    QColor woodLight; ///< at the far edge
    QColor woodDark;  ///< at the near edge
    QColor pitLight;
    QColor pitDark;

    [[nodiscard]] static BoardPalette of(Look::Board board, const BoardFinish& finish);
};

} // namespace sowstone
