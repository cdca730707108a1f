#include "app/ui/board/board_surface.h"

#include "app/support/follow.h"
#include "app/ui/board/wood_grain.h"

#include <QPainter>
#include <QPainterPath>

namespace sowstone {
namespace {

constexpr qreal cornerRadius = 0.62;
constexpr qreal thickness = 0.085;
constexpr QColor highlight(255, 226, 178);

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

QPainterPath rounded(const QRectF& area, qreal radius, qreal grownBy = 0)
{
    QPainterPath path;
    path.addRoundedRect(area.adjusted(-grownBy, -grownBy, grownBy, grownBy), radius + grownBy,
                        radius + grownBy);
    return path;
}

QLinearGradient downwards(const QRectF& area, const QGradientStops& stops)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops(stops);
    return gradient;
}

/// Nested rings, each fainter than the last, stand in for a blur.
void paintShadow(QPainter& painter, const QRectF& area)
{
    constexpr int rings = 12;
    constexpr qreal ringWidth = 0.018;
    const QPainterPath hidden = rounded(area, cornerRadius, -0.2);
    for (int ring = 0; ring < rings; ++ring) {
        QPainterPath band = rounded(area, cornerRadius, (ring * ringWidth) - 0.07);
        band.addPath(hidden);
        painter.fillPath(band, faded(Qt::black, 0.11F * static_cast<float>(rings - ring) / rings));
    }
}

} // namespace

BoardSurface::BoardSurface(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &BoardSurface::coloursChanged, this, [this] { update(); });
}

void BoardSurface::setBoard(BoardModel* board)
{
    if (m_board == board) {
        return;
    }
    follow(m_board, board, this);
    if (m_board) {
        connect(m_board, &BoardModel::shapeChanged, this, [this] { update(); });
    }
    update();
    emit boardChanged();
}

void BoardSurface::paint(QPainter* painter)
{
    if (!m_board) {
        return;
    }
    const QRectF top(QPointF(), m_board->size());
    const qreal unit = width() / (top.width() + (2 * margin()));
    painter->scale(unit, unit);
    painter->translate(margin(), margin());

    const qreal pixels = painter->deviceTransform().m11();
    if (m_outline.alpha() > 0) {
        paintFlat(*painter, top, m_woodDark, QPen(m_outline, std::max(0.018, 1 / pixels)));
        return;
    }
    const QSize woodSize = (top.size() * pixels).toSize() + QSize(1, 1);
    QBrush wood(woodGrain(woodSize, pixels, m_woodLight, m_woodDark));
    wood.setTransform(QTransform::fromScale(1 / pixels, 1 / pixels));

    if (m_stoneDots.isValid()) {
        painter->fillPath(rounded(top.translated(0, 2 * thickness), cornerRadius), m_woodDark.darker(190));
        paintFlat(*painter, top, wood, Qt::NoPen);
        return;
    }
    paintSlab(*painter, top, wood);
    for (const Cell cell : m_board->position().allCells()) {
        paintHollow(*painter, m_board->layout().area(cell), wood);
    }
}

void BoardSurface::paintFlat(QPainter& painter, const QRectF& top, const QBrush& wood, const QPen& line) const
{
    painter.fillPath(rounded(top, cornerRadius), wood);
    painter.strokePath(rounded(top, cornerRadius), line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_stoneDots);
    const Position& position = m_board->position();
    for (const Cell cell : position.allCells()) {
        const QRectF area = m_board->layout().area(cell);
        painter.fillPath(rounded(area, area.width() / 2), m_pitDark);
        if (!m_stoneDots.isValid()) {
            painter.strokePath(rounded(area, area.width() / 2), line);
            continue;
        }
        for (int slot = 0; slot < position[cell]; ++slot) {
            painter.drawEllipse(m_board->layout().stoneSpot(cell, slot, position[cell]),
                                BoardLayout::stoneRadius, BoardLayout::stoneRadius);
        }
    }
}

void BoardSurface::paintSlab(QPainter& painter, const QRectF& top, const QBrush& wood) const
{
    paintShadow(painter, top.translated(0, thickness + 0.06));
    painter.fillPath(rounded(top.translated(0, thickness), cornerRadius), m_woodDark.darker(190));
    painter.fillPath(rounded(top, cornerRadius), wood);

    // The rounded edge catches the light at the top and turns away from it at the bottom.
    const auto edge = downwards(
        top, {{0, faded(highlight, 0.3F)}, {0.5, faded(highlight, 0.08F)}, {1, faded(m_pitDark, 0.16F)}});
    for (const qreal width : {0.07, 0.04, 0.016}) {
        painter.strokePath(rounded(top, cornerRadius, -width / 2), QPen(edge, width));
    }
}

void BoardSurface::paintHollow(QPainter& painter, const QRectF& area, const QBrush& wood) const
{
    const qreal radius = area.width() / 2;
    const QPainterPath hollow = rounded(area, radius);

    // The worn rim: in shade at the far side, lit at the lower lip.
    const auto rim = downwards(
        area, {{0, faded(m_pitDark, 0.3F)}, {0.5, faded(m_woodLight, 0.1F)}, {1, faded(highlight, 0.34F)}});
    painter.fillPath(rounded(area, radius, 0.03), rim);
    painter.fillPath(rounded(area, radius, 0.014), rim);

    // The grain shows faintly through the stain.
    painter.fillPath(hollow, wood);
    painter.fillPath(hollow, downwards(area, {{0, faded(m_pitDark, 0.97F)}, {1, faded(m_pitLight, 0.8F)}}));

    constexpr int wallRings = 8;
    const auto wall = downwards(
        area, {{0, faded(Qt::black, 0.09F)}, {0.65, faded(Qt::black, 0.04F)}, {1, faded(highlight, 0.008F)}});
    for (int ring = 1; ring <= wallRings; ++ring) {
        QPainterPath band = hollow;
        band.addPath(rounded(area.translated(0, ring * 0.004), radius, -ring * ring * 0.0018 - (ring * 0.004)));
        painter.fillPath(band, wall);
    }
}

} // namespace sowstone
