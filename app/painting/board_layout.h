#pragma once

#include "engine/rules/mechanisms.h"

#include <QRectF>

namespace sowstone {

/// Where things lie on the board. The unit is the distance from one pit to the next, and the origin is the
/// board's top left corner. South's side is at the bottom, unless the board has been turned.
class BoardLayout {
public:
    /// A `mirrored` board is sown clockwise.
    explicit BoardLayout(Shape shape = {}, Look look = {}, bool mirrored = false, Side bottom = Side::South)
        : m_shape(shape), m_look(look), m_mirrored(mirrored), m_bottom(bottom)
    {
    }

    [[nodiscard]] Shape shape() const { return m_shape; }
    [[nodiscard]] Look look() const { return m_look; }
    /// The look's board, unless the shape needs another.
    [[nodiscard]] Look::Board board() const;
    [[nodiscard]] bool isMirrored() const { return m_mirrored; }
    [[nodiscard]] Side bottomSide() const { return m_bottom; }
    void setBottomSide(Side side) { m_bottom = side; }

    [[nodiscard]] QSizeF size() const;
    /// The columns of pits, from the board's top edge to its bottom edge.
    [[nodiscard]] QRectF columns() const;
    [[nodiscard]] QRectF area(Cell place) const;
    /// Of the hollow's corners: half its shorter side for a round one, and less for a square one.
    [[nodiscard]] qreal rounding(Cell place) const;
    /// What takes the clicks for a place. Those of neighbours touch, and do not overlap.
    [[nodiscard]] QRectF reach(Cell place) const;
    /// The centre of the figure that counts its stones.
    [[nodiscard]] QPointF countSpot(Cell place) const;

    [[nodiscard]] qreal stoneRadius() const;
    /// The centre of stone number `slot` among the `count` in a place.
    [[nodiscard]] QPointF stoneSpot(Cell place, int slot, int count) const;
    /// Where the mandarin of a square lies, clear of the first stones there. Its picture fills this.
    [[nodiscard]] QRectF mandarinArea(Cell square) const;
    /// Where it lies once it has been captured, beside the store.
    [[nodiscard]] QRectF trophyArea(Side taker, Cell square) const;
    /// Where the sowing hand hovers while it serves a place.
    [[nodiscard]] QPointF handSpot(Cell place) const;
    [[nodiscard]] QPointF heldStoneSpot(Cell place, int slot) const;

    [[nodiscard]] bool runsRightwards(Side side) const { return (side == m_bottom) != m_mirrored; }
    /// Pits by their place on the screen, counted from the left.
    [[nodiscard]] int column(Cell pit) const;
    /// The pit of a front row. `column` is brought within the row.
    [[nodiscard]] Cell pitAt(Side side, int column) const;

    friend bool operator==(const BoardLayout&, const BoardLayout&) = default;

private:
    /// 1 for the side at the bottom, and -1 for the other.
    [[nodiscard]] qreal downwardsFor(Side side) const { return side == m_bottom ? 1 : -1; }
    /// 1 for the side whose store is on the right, and -1 for the other.
    [[nodiscard]] qreal rightwardsFor(Side side) const { return runsRightwards(side) ? 1 : -1; }
    [[nodiscard]] QRectF pitArea(Cell pit) const;
    [[nodiscard]] QRectF storeArea(Side side) const;
    [[nodiscard]] QPointF storedStoneSpot(Cell store, int slot) const;

    Shape m_shape;
    Look m_look;
    bool m_mirrored;
    Side m_bottom;
};

} // namespace sowstone
