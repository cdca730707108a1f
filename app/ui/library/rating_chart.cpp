#include "app/ui/library/rating_chart.h"

#include "app/support/follow.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sowstone {
namespace {

QString dateOf(const RatingPoint& point)
{
    return GameRowsModel::dateText(QDateTime::fromMSecsSinceEpoch(point.time));
}

} // namespace

/// Where games and ratings fall in the picture.
struct RatingChart::Axes {
    Axes(const QList<RatingPoint>& history, const QRectF& plot) : points(history), area(plot)
    {
        constexpr int mostSteps = 4;
        const auto [least, most] = std::ranges::minmax(points, {}, &RatingPoint::rating);
        while (most.rating - least.rating > mostSteps * step) {
            step *= 2;
        }
        low = static_cast<int>(std::floor(least.rating / step)) * step;
        high = std::max(low + step, static_cast<int>(std::ceil(most.rating / step)) * step);
    }

    [[nodiscard]] qsizetype last() const { return points.size() - 1; }
    [[nodiscard]] qreal y(double rating) const
    {
        return area.bottom() - (area.height() * (rating - low) / (high - low));
    }
    [[nodiscard]] QPointF place(qsizetype index) const
    {
        return {area.left() + (area.width() * static_cast<qreal>(index) / static_cast<qreal>(last())),
                y(points[index].rating)};
    }
    [[nodiscard]] qsizetype indexAt(qreal x) const
    {
        return qRound(std::clamp((x - area.left()) / area.width(), 0.0, 1.0) * static_cast<qreal>(last()));
    }

    const QList<RatingPoint>& points;
    QRectF area;
    int step = 25; ///< between grid lines
    int low = 0;
    int high = 0;
};

RatingChart::RatingChart(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setAcceptHoverEvents(true);
    connect(this, &RatingChart::changed, this, [this] { update(); });
}

void RatingChart::setPage(PlayerPage* page)
{
    follow(m_page, page, this);
    if (page != nullptr) {
        connect(page, &PlayerPage::changed, this, &RatingChart::changed);
    }
    emit changed();
}

void RatingChart::paint(QPainter* painter)
{
    QFont font = painter->font();
    font.setPixelSize(m_fontSize);
    painter->setFont(font);
    const qreal em = m_fontSize;
    const qreal labelWidth = painter->fontMetrics().horizontalAdvance("00000");
    const QRectF plot = boundingRect().adjusted(labelWidth, em, -em / 2, -2 * em);
    if (!m_page || m_page->history().isEmpty() || !plot.isValid()) {
        return;
    }
    const Axes axes(m_page->history(), plot);
    paintGrid(*painter, axes);
    paintLine(*painter, axes);
    paintReading(*painter, axes);
}

void RatingChart::hoverMoveEvent(QHoverEvent* event)
{
    // Qt sends the last hover again after each frame, so repainting for every one would never end.
    if (const qreal pointed = event->position().x(); std::exchange(m_pointedX, pointed) != pointed) {
        update();
    }
}

void RatingChart::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    m_pointedX.reset();
    update();
}

void RatingChart::paintGrid(QPainter& painter, const Axes& axes) const
{
    for (int rating = axes.low; rating <= axes.high; rating += axes.step) {
        const qreal level = std::round(axes.y(rating));
        painter.fillRect(QRectF(axes.area.left(), level, axes.area.width(), 1), m_gridColor);
        painter.setPen(m_textColor);
        painter.drawText(QRectF(0, level - m_fontSize, axes.area.left(), 2 * m_fontSize), Qt::AlignVCenter,
                         QString::number(rating));
    }
}

void RatingChart::paintLine(QPainter& painter, const Axes& axes) const
{
    // Thousands of games would only thicken the line, and take long to stroke.
    const qsizetype stride = std::max<qsizetype>(1, axes.last() / std::max(1, qRound(axes.area.width() / 3)));
    QPolygonF line;
    for (qsizetype index = 0; index < axes.last(); index += stride) {
        line << axes.place(index);
    }
    line << axes.place(axes.last());

    QLinearGradient glow(axes.area.topLeft(), axes.area.bottomLeft());
    QColor faint = m_lineColor;
    faint.setAlphaF(0.25F);
    glow.setColorAt(0, faint);
    faint.setAlphaF(0);
    glow.setColorAt(1, faint);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPolygon(QPolygonF(line) << axes.area.bottomRight() << axes.area.bottomLeft());

    painter.setPen(QPen(m_lineColor, m_fontSize / 7.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

void RatingChart::paintReading(QPainter& painter, const Axes& axes) const
{
    const qsizetype index = m_pointedX ? axes.indexAt(*m_pointedX) : axes.last();
    const qreal radius = m_fontSize / 4.0;
    painter.setBrush(m_lineColor);
    painter.drawEllipse(axes.place(index), radius, radius);

    const QRectF foot(axes.area.bottomLeft(), QPointF(axes.area.right(), height()));
    if (m_pointedX) {
        const RatingPoint& point = axes.points[index];
        painter.drawText(foot, Qt::AlignHCenter | Qt::AlignBottom,
                         QString::number(qRound(point.rating)) + " · " + dateOf(point));
        return;
    }
    painter.setPen(m_textColor);
    painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom, dateOf(axes.points.front()));
    painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom, dateOf(axes.points.back()));
}

} // namespace sowstone
