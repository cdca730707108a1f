#pragma once

#include "app/painting/board_layout.h"

#include <QColor>
#include <QPainter>

namespace sowstone {

/// What a theme asks of a board.
struct BoardFinish {
    bool light = false; ///< it lies on a light table
    QColor outline =
        Qt::transparent;    ///< unless transparent, the board is flat and dark, and drawn in this line
    bool miniature = false; ///< a thumbnail: no shadows or fine detail
};

/// How far a board's shadow and ornaments reach beyond `BoardLayout::size`, on every side.
inline constexpr qreal boardMargin = 0.3;

/// Paints the empty board, lit from above. The painter works in the layout's units.
void paintBoard(QPainter& painter, const BoardLayout& layout, const BoardFinish& finish);

/// The colour of the dots that stand for stones in a miniature.
[[nodiscard]] QColor stoneDotColour(Look::Stones stones, const BoardFinish& finish, int index);

/// The file in qml/images/stones of stone number `index`, such as `glass3.svg`.
[[nodiscard]] QString stonePicture(Look::Stones stones, int index);

} // namespace sowstone
