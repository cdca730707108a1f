#pragma once

#include <QColor>
#include <QImage>

namespace sowstone {

/// A plank that shades from `top` to `bottom`, with grain running along it. The figure is the same at any
/// resolution; `unit` is the pixels in one unit of `BoardLayout`.
[[nodiscard]] QImage woodGrain(QSize size, qreal unit, const QColor& top, const QColor& bottom);

} // namespace sowstone
