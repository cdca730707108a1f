#include "app/ui/board/board_surface.h"

#include "app/support/follow.h"

namespace sowstone {

BoardSurface::BoardSurface(QQuickItem* parent) : ImageItem(parent)
{
    connect(this, &BoardSurface::coloursChanged, this, &BoardSurface::redraw);
    connect(this, &BoardSurface::resized, this, &BoardSurface::redraw);
}

void BoardSurface::setBoard(BoardModel* board)
{
    if (m_board == board) {
        return;
    }
    follow(m_board, board, this);
    if (m_board) {
        connect(m_board, &BoardModel::shapeChanged, this, &BoardSurface::redraw);
    }
    redraw();
    emit boardChanged();
}

QImage BoardSurface::picture()
{
    if (!m_board) {
        return {};
    }
    QImage image((size() * pixelRatio()).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal unit = image.width() / (m_board->size().width() + (2 * margin()));
    painter.scale(unit, unit);
    painter.translate(margin(), margin());
    const BoardFinish finish{.light = m_light, .outline = m_outline, .miniature = m_miniature};
    paintBoard(painter, m_board->layout(), finish);
    if (m_miniature) {
        paintDots(painter, finish);
    }
    painter.end();
    return image;
}

void BoardSurface::paintDots(QPainter& painter, const BoardFinish& finish) const
{
    const BoardLayout& layout = m_board->layout();
    const Position& position = m_board->position();
    // A dark line keeps touching stones apart.
    painter.setPen(QPen(QColor(0, 0, 0, 150), 0.3 * layout.stoneRadius()));
    painter.setBrush(stoneDotColour(layout.look().stones, finish, 0));
    int index = 0;
    for (const Cell place : position.shape.cells()) {
        for (int slot = 0; slot < position[place]; ++slot) {
            painter.setBrush(stoneDotColour(layout.look().stones, finish, index++));
            painter.drawEllipse(layout.stoneSpot(place, slot, position[place]), layout.stoneRadius(),
                                layout.stoneRadius());
        }
        if (position.mark(place) == Mark::Mandarin) {
            painter.drawEllipse(layout.mandarinArea(place));
        }
    }
}

} // namespace sowstone
