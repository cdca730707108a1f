#pragma once

#include <QLinearGradient>
#include <QPainterPath>

/// The small things that every painter of a board uses.
namespace sowstone::brushwork {

/// The colour of the light that falls on the board.
inline constexpr QColor highlight(255, 226, 178);

[[nodiscard]] inline QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

[[nodiscard]] inline QPainterPath rounded(const QRectF& area, qreal radius, qreal grownBy = 0)
{
    QPainterPath path;
    path.addRoundedRect(area.adjusted(-grownBy, -grownBy, grownBy, grownBy), radius + grownBy,
                        radius + grownBy);
    return path;
}

[[nodiscard]] inline QLinearGradient downwards(const QRectF& area, const QGradientStops& stops)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops(stops);
    return gradient;
}

} // namespace sowstone::brushwork
