#pragma once

#include "engine/rules/mechanisms.h"

#include <QColor>
#include <QImage>

namespace sowstone {

struct TableColours {
    /// The average colour of the setting.
    QColor cloth;
    QColor accent;

    [[nodiscard]] static TableColours of(Look::Board board, bool light);
};

/// How far in from the left and right edges, in pixels at scale 1, a setting may have a bright border.
inline constexpr int tableBorder = 12;

/// What a board lies on, filling a window; `scale` is 1 at 1280x720. Text can be read anywhere between the
/// borders: the relative luminance there is at most 0.06, or at least 0.62 if `light`. Any thread may call it.
[[nodiscard]] QImage paintTabletop(QSize size, qreal scale, Look::Board board, bool light);

} // namespace sowstone
