#pragma once

#include "engine/rules/rules.h"

#include <QRectF>

namespace sowstone {

/// Where things lie on the board. The unit is the distance from one pit to the next, and the origin is the
/// board's top left corner. South's row is at the bottom, unless the board has been turned.
class BoardLayout {
public:
    static constexpr qreal pitRadius = 0.44;
    static constexpr qreal stoneRadius = 0.089;
    /// Up to this many stones in a pit touch no other; more heap up on them.
    static constexpr int countableStones = 14;

    explicit BoardLayout(const Rules& rules = games().front(), Side bottom = Side::South)
        : m_pits(rules.pits), m_mirrored(rules.drawnClockwise), m_bottom(bottom)
    {
    }

    [[nodiscard]] bool isMirrored() const { return m_mirrored; }
    [[nodiscard]] Side bottomSide() const { return m_bottom; }
    void setBottomSide(Side side) { m_bottom = side; }
    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] QRectF area(Cell cell) const;
    /// The centre of stone number `slot` among the `count` in a cell.
    [[nodiscard]] QPointF stoneSpot(Cell cell, int slot, int count) const;
    /// Where the sowing hand hovers while it serves a cell.
    [[nodiscard]] QPointF handSpot(Cell cell) const;
    [[nodiscard]] QPointF heldStoneSpot(Cell cell, int slot, int count) const;

    /// Pits by their place on the screen, counted from the left.
    [[nodiscard]] int column(Cell pit) const;
    [[nodiscard]] Cell pitAt(Side side, int column) const;

    friend bool operator==(const BoardLayout&, const BoardLayout&) = default;

private:
    [[nodiscard]] bool sowsRightwards(Side side) const { return (side == m_bottom) != m_mirrored; }

    int m_pits;
    bool m_mirrored;
    Side m_bottom;
};

} // namespace sowstone
