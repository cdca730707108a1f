#include "app/painting/board_outline.h"

#include "app/painting/brushwork.h"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sowstone {
namespace {

/// A block with a round ear at each end, for the bowls.
QPainterPath carvedQuarter(qreal middle, qreal endWidth)
{
    const qreal shoulder = endWidth - 0.2;
    QPainterPath path({0, middle});
    path.cubicTo(0, middle - 0.72, 0.3, middle - 1.06, 0.8, middle - 1.06);
    path.cubicTo(1.05, middle - 1.06, shoulder, middle - 0.86, shoulder, middle - 1.2);
    path.lineTo(shoulder, 0.16);
    path.quadTo(shoulder, 0, shoulder + 0.16, 0);
    return path;
}

QPainterPath boatQuarter(qreal middle, qreal endWidth)
{
    QPainterPath path({-0.08, middle});
    path.quadTo(-0.08, middle - 0.05, 0.02, middle - 0.11);
    path.cubicTo(0.6, middle - 0.5, 0.85, 0, endWidth + 0.5, 0);
    return path;
}

QPainterPath chamferedQuarter(qreal middle)
{
    QPainterPath path({0, middle});
    path.lineTo(0, 0.42);
    path.lineTo(0.42, 0);
    return path;
}

QPainterPath leafQuarter(qreal middle)
{
    QPainterPath path({0.14, middle});
    path.quadTo(0, middle, 0, middle - 0.14);
    path.lineTo(0, 0.2);
    path.quadTo(0, 0, 0.2, 0);
    return path;
}

/// `quarter` runs from the middle of the left end to the top edge, and is reflected into the other three.
QPainterPath wholeOutline(const QPainterPath& quarter, QSizeF size, qreal grownBy)
{
    QPainterPath path = quarter;
    path.connectPath(QTransform(-1, 0, 0, 1, size.width(), 0).map(quarter).toReversed());
    path.connectPath(QTransform(1, 0, 0, -1, 0, size.height()).map(path).toReversed());
    path.closeSubpath();
    return QTransform::fromTranslate(-grownBy, -grownBy)
        .scale(1 + (2 * grownBy / size.width()), 1 + (2 * grownBy / size.height()))
        .map(path);
}

/// The edge of a patch of ground that a hand has swept.
QPainterPath roughened(const QPainterPath& edge)
{
    constexpr int points = 160;
    QPolygonF rough;
    for (int index = 0; index < points; ++index) {
        const qreal turn = 2 * std::numbers::pi * index / points;
        rough << edge.pointAtPercent(static_cast<qreal>(index) / points) +
                     (0.014 * QPointF(std::sin(11 * turn) + std::sin((23 * turn) + 1),
                                      std::sin((9 * turn) + 2) + std::sin(19 * turn)));
    }
    QPainterPath path;
    path.addPolygon(rough);
    path.closeSubpath();
    return path;
}

} // namespace

QPainterPath boardOutline(const BoardLayout& layout, qreal grownBy)
{
    const QRectF top(QPointF(), layout.size());
    const qreal middle = top.height() / 2;
    const auto slab = [&](qreal corner) {
        return brushwork::rounded(top, std::max(corner, -grownBy), grownBy);
    };
    using enum Look::Board;
    switch (layout.board()) {
    case Plank:
        break;
    case Carved:
        return wholeOutline(carvedQuarter(middle, layout.columns().left()), top.size(), grownBy);
    case Boat:
        return wholeOutline(boatQuarter(middle, layout.columns().left()), top.size(), grownBy);
    case Inlaid:
        return wholeOutline(chamferedQuarter(middle), top.size(), grownBy);
    case Folding:
        return wholeOutline(leafQuarter(middle), top.size(), grownBy);
    case Slots:
        return slab(0.34);
    case Block:
        return slab(0.2);
    case Chalk:
        return slab(0.1);
    case Earth:
    case Sand:
        return roughened(slab(layout.shape().hasFourRows() ? 0.4 : 0.9));
    }
    return slab(0.62);
}

QPainterPath hollowOutline(const BoardLayout& layout, Cell place)
{
    const QRectF area = layout.area(place);
    if (layout.shape().kindOf(place) != Shape::Kind::Square) {
        return brushwork::rounded(area, layout.rounding(place));
    }
    const QRectF columns = layout.columns();
    const bool onRight = area.center().x() > columns.center().x();
    const QPointF centre(onRight ? columns.right() : columns.left(), columns.center().y());
    const QPointF radii(1.24, 1.1);
    QPainterPath moon(centre - QPointF(0, radii.y()));
    moon.arcTo(QRectF(centre - radii, centre + radii), 90, onRight ? -180 : 180);
    moon.closeSubpath();
    return moon;
}

} // namespace sowstone
