#include "app/painting/drawing_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace sowstone {
namespace {

/// They are lighter and darker than each other too, for eyes that confuse red with green.
QColor inkOf(Drawing::Colour colour)
{
    switch (colour) {
    case Drawing::Colour::Red:
        return {0xE8, 0x3A, 0x2C};
    case Drawing::Colour::Blue:
        return {0x3D, 0x9B, 0xFF};
    case Drawing::Colour::Yellow:
        return {0xFF, 0xE2, 0x3D};
    case Drawing::Colour::Green:
        break;
    }
    return {0x4C, 0xD9, 0x70};
}

QPainterPath ringAround(const BoardLayout& layout, Cell cell)
{
    constexpr qreal halfWidth = 0.035;
    QPainterPath ring;
    for (const qreal by : {halfWidth, -halfWidth}) {
        ring.addRoundedRect(layout.area(cell).adjusted(-by, -by, by, by), layout.rounding(cell) + by,
                            layout.rounding(cell) + by);
    }
    return ring;
}

/// It stops short of both centres, where a diagram has its figures.
QPainterPath arrowAlong(const QLineF& line)
{
    constexpr qreal gap = 0.18;
    constexpr qreal shaft = 0.04;
    constexpr qreal barb = 0.14;
    const qreal tip = line.length() - gap;
    const qreal neck = tip - 0.24;
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF(
        {{gap, -shaft}, {neck, -shaft}, {neck, -barb}, {tip, 0}, {neck, barb}, {neck, shaft}, {gap, shaft}}));
    arrow.closeSubpath();
    return QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle()).map(arrow);
}

} // namespace

void paintDrawings(QPainter& painter, const BoardLayout& layout, qreal unit, std::span<const Drawing> drawings)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(unit, unit);
    painter.setOpacity(0.9 * painter.opacity());
    painter.setPen(QPen(Qt::black, 0.014));
    for (const Drawing& drawing : drawings) {
        painter.setBrush(inkOf(drawing.colour));
        painter.drawPath(drawing.isMark() ? ringAround(layout, drawing.from)
                                          : arrowAlong({layout.area(drawing.from).center(),
                                                        layout.area(drawing.to).center()}));
    }
    painter.restore();
}

} // namespace sowstone
