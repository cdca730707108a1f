#pragma once

#include <QColor>
#include <QImage>

namespace sowstone {

/// Bare ground, from `light` at the top to `dark` at the bottom. `pixels` is the pixels in one pit's width.
[[nodiscard]] QImage soil(QSize size, qreal pixels, const QColor& light, const QColor& dark);

} // namespace sowstone
