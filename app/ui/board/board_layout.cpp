#include "app/ui/board/board_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sowstone {
namespace {

constexpr qreal boardHeight = 2.9;
constexpr qreal endWidth = 1.18; // from the board's edge to the first pit's column
constexpr qreal rowOffset = 0.56;
constexpr QSizeF storeSize(0.9, 2.16);
constexpr qreal storeInset = 0.19;
constexpr qreal stoneGap = 2.14 * BoardLayout::stoneRadius; // between the centres of neighbours
constexpr qreal fullTurn = 2 * std::numbers::pi;

QPointF polar(qreal radius, qreal angle)
{
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

qreal tightRingRadius(int stones)
{
    return stones < 2 ? 0 : stoneGap / 2 / std::sin(std::numbers::pi / stones);
}

/// A sunflower spiral in layers, each smaller than the one beneath.
QPointF heapOffset(int slot)
{
    constexpr qreal goldenAngle = fullTurn / (std::numbers::phi * std::numbers::phi);
    constexpr int perLayer = 13;
    const int layer = slot / perLayer;
    const qreal reach = 0.3 - (0.012 * std::min(layer, 8));
    return polar(reach * std::sqrt(((slot % perLayer) + 0.4) / perLayer), slot * goldenAngle);
}

/// Each count has a pattern of its own, as on dice: a ring, around a smaller one from seven up.
QPointF pitOffset(int slot, int count, qreal turn)
{
    if (slot >= BoardLayout::countableStones) {
        return heapOffset(slot - BoardLayout::countableStones);
    }
    constexpr std::array<int, BoardLayout::countableStones + 1> innerStones{0, 0, 0, 0, 0, 0, 1, 1,
                                                                            1, 1, 2, 3, 3, 4, 4};
    const int patterned = std::min(count, BoardLayout::countableStones);
    const int inner = innerStones.at(patterned);
    if (slot < inner) {
        return polar(tightRingRadius(inner), turn + (fullTurn * slot / inner));
    }
    const int outer = patterned - inner;
    const qreal radius = inner == 0 ? 1.12 * tightRingRadius(outer)
                                    : std::max(tightRingRadius(outer), tightRingRadius(inner) + stoneGap);
    return polar(radius, turn + (fullTurn * (slot - inner) / outer));
}

/// From the store's lower end: staggered rows of three and four, then further layers in their hollows.
QPointF storeOffset(int slot)
{
    constexpr int perRowPair = 7;
    constexpr std::array<qreal, perRowPair> fromMiddle{0, -1, 1, -0.5, 0.5, -1.5, 1.5};
    constexpr int perLayer = 4 * perRowPair;
    constexpr qreal rowStep = stoneGap * std::numbers::sqrt3 / 2;
    const int layer = slot / perLayer;
    const int inPair = slot % perRowPair;
    const bool shortRow = inPair < 3;
    const int row = (2 * ((slot % perLayer) / perRowPair)) + (shortRow ? 0 : 1);
    const QPointF lying(fromMiddle.at(inPair) * stoneGap, -0.2 - (row * rowStep));
    if (layer == 0) {
        return lying;
    }
    return QPointF(lying.x() * 0.84, (lying.y() * 0.92) - 0.09) + polar(0.04, (slot * 1.7) + layer);
}

} // namespace

QSizeF BoardLayout::size() const
{
    return {m_pits + (2 * endWidth), boardHeight};
}

QRectF BoardLayout::area(Cell cell) const
{
    if (cell.isStore()) {
        const qreal left =
            sowsRightwards(cell.side()) ? size().width() - storeInset - storeSize.width() : storeInset;
        return {QPointF(left, (boardHeight - storeSize.height()) / 2), storeSize};
    }
    const QPointF centre(endWidth + column(cell) + 0.5,
                         (boardHeight / 2) + (cell.side() == m_bottom ? rowOffset : -rowOffset));
    return {centre - QPointF(pitRadius, pitRadius), QSizeF(2 * pitRadius, 2 * pitRadius)};
}

QPointF BoardLayout::stoneSpot(Cell cell, int slot, int count) const
{
    const QRectF bounds = area(cell);
    if (cell.isStore()) {
        return QPointF(bounds.center().x(), bounds.bottom()) + storeOffset(slot);
    }
    // Every pit turns its pattern a little differently, so that the board looks laid by hand.
    const qreal turn = (fullTurn / 8) + (0.22 * std::sin(cell.id() * 2.1));
    return bounds.center() + pitOffset(slot, count, turn);
}

QPointF BoardLayout::handSpot(Cell cell) const
{
    const qreal inwards = sowsRightwards(cell.side()) ? -0.5 : 0.5;
    return {area(cell).center().x() + (cell.isStore() ? inwards : 0), boardHeight / 2};
}

QPointF BoardLayout::heldStoneSpot(Cell cell, int slot, int count) const
{
    constexpr qreal cupped = 0.62;
    return handSpot(cell) + (cupped * pitOffset(slot, count, 0));
}

int BoardLayout::column(Cell pit) const
{
    return sowsRightwards(pit.side()) ? pit.index() : m_pits - 1 - pit.index();
}

Cell BoardLayout::pitAt(Side side, int column) const
{
    const int within = std::clamp(column, 0, m_pits - 1);
    return Cell::pit(side, sowsRightwards(side) ? within : m_pits - 1 - within);
}

} // namespace sowstone
