#pragma once

#include "app/ui/coach/game_review.h"

#include <QQuickPaintedItem>

namespace sowstone {

/// The value after each move of a review, as bars: down when South is ahead and up when North is, towards
/// their rows. A proven value is solid and an estimate hollow. Each move has an equal share of the width.
class ValueGraph : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameReview* review READ review WRITE setReview NOTIFY changed)
    Q_PROPERTY(QColor southColor MEMBER m_south NOTIFY changed)
    Q_PROPERTY(QColor northColor MEMBER m_north NOTIFY changed)
    Q_PROPERTY(QColor lineColor MEMBER m_line NOTIFY changed)
    /// The margin, in stones, that reaches the top or the bottom edge.
    Q_PROPERTY(int range READ range NOTIFY changed)

public:
    explicit ValueGraph(QQuickItem* parent = nullptr);

    [[nodiscard]] GameReview* review() const { return m_review; }
    void setReview(GameReview* review);
    [[nodiscard]] int range() const;

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<GameReview> m_review;
    QColor m_south;
    QColor m_north;
    QColor m_line;
};

} // namespace sowstone
