#pragma once

#include "app/painting/board_painter.h"
#include "app/ui/board/board_model.h"
#include "app/ui/board/image_item.h"

#include <QPointer>

namespace sowstone {

/// The empty board, lit from above. It is painted once for a size and its colours; stones move over it.
/// The item is `margin` units larger than the board on every side, for the shadow.
class BoardSurface : public sowstone::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::BoardModel* board READ board WRITE setBoard NOTIFY boardChanged)
    Q_PROPERTY(qreal margin READ margin CONSTANT)
    /// For a thumbnail: the stones are painted in too, as dots.
    Q_PROPERTY(bool miniature MEMBER m_miniature NOTIFY coloursChanged)
    /// Whether the table under it is a light one.
    Q_PROPERTY(bool light MEMBER m_light NOTIFY coloursChanged)
    /// Unless this is transparent, the board is flat, with this line around it and around every hollow.
    Q_PROPERTY(QColor outline MEMBER m_outline NOTIFY coloursChanged)

public:
    explicit BoardSurface(QQuickItem* parent = nullptr);

    [[nodiscard]] BoardModel* board() const { return m_board; }
    void setBoard(BoardModel* board);
    [[nodiscard]] static qreal margin() { return boardMargin; }

signals:
    void boardChanged();
    void coloursChanged();

private:
    [[nodiscard]] QImage picture() override;
    void paintDots(QPainter& painter, const BoardFinish& finish) const;

    QPointer<BoardModel> m_board;
    bool m_miniature = false;
    bool m_light = false;
    QColor m_outline = Qt::transparent;
};

} // namespace sowstone
