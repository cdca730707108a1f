#pragma once

#include "app/ui/library/player_page.h"

#include <QQuickPaintedItem>

namespace sowstone {

/// A player's rating, a step for each rated game. Pointing at it gives the rating and the date there.
class RatingChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::PlayerPage* page READ page WRITE setPage NOTIFY changed)
    Q_PROPERTY(QColor lineColor MEMBER m_lineColor NOTIFY changed)
    Q_PROPERTY(QColor gridColor MEMBER m_gridColor NOTIFY changed)
    Q_PROPERTY(QColor textColor MEMBER m_textColor NOTIFY changed)
    /// Every other size follows from it.
    Q_PROPERTY(int fontSize MEMBER m_fontSize NOTIFY changed)

public:
    explicit RatingChart(QQuickItem* parent = nullptr);

    [[nodiscard]] PlayerPage* page() const { return m_page; }
    void setPage(PlayerPage* page);

    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;

private:
    struct Axes;

    void paintGrid(QPainter& painter, const Axes& axes) const;
    void paintLine(QPainter& painter, const Axes& axes) const;
    void paintReading(QPainter& painter, const Axes& axes) const;

    QPointer<PlayerPage> m_page;
    QColor m_lineColor;
    QColor m_gridColor;
    QColor m_textColor;
    int m_fontSize = 14;
    std::optional<qreal> m_pointedX;
};

} // namespace sowstone
