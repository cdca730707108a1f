#include "app/ui/coach/value_graph.h"

#include "app/support/follow.h"

#include <QPainter>

namespace sowstone {

ValueGraph::ValueGraph(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &ValueGraph::changed, this, [this] { update(); });
}

void ValueGraph::setReview(GameReview* review)
{
    follow(m_review, review, this);
    if (m_review) {
        connect(m_review, &GameReview::changed, this, &ValueGraph::changed);
    }
    emit changed();
}

int ValueGraph::range() const
{
    constexpr int step = 5;
    int largest = 0;
    for (std::size_t i = 0; m_review && i < m_review->judgements().size(); ++i) {
        largest = std::max(largest, std::abs(m_review->judgements()[i].playedScore));
    }
    return step * ((largest / (step * scorePerStone)) + 1);
}

void ValueGraph::paint(QPainter* painter)
{
    if (!m_review || m_review->rowCount() == 0) {
        return;
    }
    const qreal share = width() / m_review->rowCount();
    const qreal middle = height() / 2;
    const qreal perScore = middle / (range() * scorePerStone);
    const qreal inset = std::min(share / 6, 4.0);
    painter->fillRect(QRectF(m_review->selected() * share, 0, std::max(share, 2.0), height()), m_line);
    painter->fillRect(QRectF(0, middle - 0.5, width(), 1), m_line);

    qreal left = 0;
    for (const Judgement& move : m_review->judgements()) {
        const int forSouth = move.played.side() == Side::South ? move.playedScore : -move.playedScore;
        const QColor colour = forSouth >= 0 ? m_south : m_north;
        QColor faint = colour;
        faint.setAlphaF(0.15F);
        painter->setPen(colour);
        const int upwards = m_review->heroIsSouth() ? -forSouth : forSouth;
        painter->setBrush(move.proven || !m_review->isDetailed() ? colour : faint);
        painter->drawRect(QRectF(left + inset, middle, share - (2 * inset), upwards * perScore).normalized());
        left += share;
    }
}

} // namespace sowstone
