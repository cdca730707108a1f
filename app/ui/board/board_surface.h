#pragma once

#include "app/ui/board/board_model.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace sowstone {

/// The carved wood, lit from above. It is painted once for a size and its colours; stones move over it.
/// The item is `margin` units larger than the board on every side, for the shadow.
class BoardSurface : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::BoardModel* board READ board WRITE setBoard NOTIFY boardChanged)
    Q_PROPERTY(qreal margin READ margin CONSTANT)
    /// For a thumbnail: the stones are painted in too, as dots of this colour.
    Q_PROPERTY(QColor stoneDots MEMBER m_stoneDots NOTIFY coloursChanged)
    Q_PROPERTY(QColor woodLight MEMBER m_woodLight NOTIFY coloursChanged)
    Q_PROPERTY(QColor woodDark MEMBER m_woodDark NOTIFY coloursChanged)
    Q_PROPERTY(QColor pitLight MEMBER m_pitLight NOTIFY coloursChanged)
    Q_PROPERTY(QColor pitDark MEMBER m_pitDark NOTIFY coloursChanged)
    /// Unless this is transparent, the board is flat, with this line around it and around every hollow.
    Q_PROPERTY(QColor outline MEMBER m_outline NOTIFY coloursChanged)

public:
    explicit BoardSurface(QQuickItem* parent = nullptr);

    [[nodiscard]] BoardModel* board() const { return m_board; }
    void setBoard(BoardModel* board);
    [[nodiscard]] static qreal margin() { return 0.3; }

    void paint(QPainter* painter) override;

signals:
    void boardChanged();
    void coloursChanged();

private:
    void paintSlab(QPainter& painter, const QRectF& top, const QBrush& wood) const;
    void paintHollow(QPainter& painter, const QRectF& area, const QBrush& wood) const;
    void paintFlat(QPainter& painter, const QRectF& top, const QBrush& wood, const QPen& line) const;

    QPointer<BoardModel> m_board;
    QColor m_stoneDots;
    QColor m_woodLight;
    QColor m_woodDark;
    QColor m_pitLight;
    QColor m_pitDark;
    QColor m_outline = Qt::transparent;
};

} // namespace sowstone
