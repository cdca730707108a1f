#include "app/painting/board_layout.h"

#include "app/painting/stone_patterns.h"

#include <algorithm>

namespace sowstone {
namespace {

struct BoardMeasures {
    qreal height = 2.9;
    qreal endWidth = 1.18;  ///< from the board's edge to the first pit's column
    qreal rowOffset = 0.56; ///< from the middle of the board to the centre of a front pit
    QSizeF pit{0.88, 0.88};
    QSizeF store{0.9, 2.16};
    qreal storeInset = 0.19; ///< from the board's end
    qreal storeOffset = 0;   ///< from the middle of the board towards its owner
    qreal stoneRadius = 0.11;
};

constexpr qreal backRowStep = 1.05;
constexpr qreal fourRowLift = 0.03; // makes room for the counts, which there all lie on the lower rims
constexpr qreal countDistance = 0.215;
constexpr QSizeF squareSize(0.92, 1.8);
constexpr QSizeF storeFigureSize(0.62, 0.36);
constexpr QSizeF pitFigureSize(0.3, 0.2);
constexpr int pairsInSlot = 5;
/// So many pits in turn each have a heap of their own, and the board looks laid by hand.
constexpr unsigned kindsOfHeap = 7;

BoardMeasures measuresOf(const BoardLayout& layout)
{
    using enum Look::Board;
    switch (layout.shape().hasFourRows() ? Block : layout.board()) {
    case Plank:
        break;
    case Earth:
    case Sand:
        return {.height = 3.1, .endWidth = 1.6, .store = {1.16, 1.5}, .storeInset = 0.26};
    case Carved:
        return {.height = 3.16, .endWidth = 1.6, .rowOffset = 0.59, .store = {1.1, 1.66}, .storeInset = 0.22};
    case Boat:
        return {.height = 3, .endWidth = 2.2, .rowOffset = 0.53, .store = {1.4, 1.4}, .storeInset = 0.78};
    case Slots:
        return {.height = 5.04,
                .endWidth = 0.62,
                .rowOffset = 1.395,
                .pit = {0.7, 1.47},
                .store = {0, 0.54},
                .storeInset = 0.24,
                .storeOffset = 0.31,
                .stoneRadius = 0.115};
    case Inlaid:
        return {.height = 3.3, .endWidth = 1.42, .store = {0.96, 2.1}, .storeInset = 0.4};
    case Block:
        return {.height = 4.64,
                .endWidth = layout.shape().ends != Shape::Ends::Nothing ? 1.22 : 0.5,
                .rowOffset = 0.575,
                .store = {0.88, 2.1},
                .storeInset = 0.24,
                .stoneRadius = 0.104};
    case Folding:
        return {.height = 3.04,
                .endWidth = 1.78,
                .rowOffset = 0.62,
                .store = {1.5, 1.08},
                .storeInset = 0.22,
                .storeOffset = 0.74};
    case Chalk:
        return {.height = 3.1,
                .endWidth = 2.8,
                .rowOffset = 0.55,
                .pit = {0.9, 1},
                .store = {1.32, 1.32},
                .storeInset = 0.2,
                .storeOffset = 0.58};
    }
    return {};
}

QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

} // namespace

Look::Board BoardLayout::board() const
{
    using enum Look::Board;
    if (m_shape.hasSquares) {
        return Chalk;
    }
    if (m_shape.hasFourRows()) {
        return m_look.board == Earth || m_look.board == Sand ? m_look.board : Block;
    }
    return m_look.board == Block || m_look.board == Chalk ? Plank : m_look.board;
}

QSizeF BoardLayout::size() const
{
    const BoardMeasures measures = measuresOf(*this);
    return {m_shape.pits + (2 * measures.endWidth), measures.height};
}

QRectF BoardLayout::columns() const
{
    const BoardMeasures measures = measuresOf(*this);
    return {measures.endWidth, 0, static_cast<qreal>(m_shape.pits), measures.height};
}

QRectF BoardLayout::area(Cell place) const
{
    if (place.isStore()) {
        return storeArea(place.side());
    }
    if (m_shape.kindOf(place) == Shape::Kind::Square) {
        const qreal along = rightwardsFor(place.side()) * ((m_shape.pits / 2.0) + 0.52);
        return centredOn(columns().center() + QPointF(along, 0), squareSize);
    }
    return pitArea(place);
}

QRectF BoardLayout::pitArea(Cell pit) const
{
    const BoardMeasures measures = measuresOf(*this);
    const qreal outwards = measures.rowOffset + (pit.isBack() ? backRowStep : 0);
    const qreal middle = (measures.height / 2) - (m_shape.hasFourRows() ? fourRowLift : 0);
    return centredOn({measures.endWidth + column(pit) + 0.5, middle + (downwardsFor(pit.side()) * outwards)},
                     measures.pit);
}

QRectF BoardLayout::storeArea(Side side) const
{
    const BoardMeasures measures = measuresOf(*this);
    const qreal span = size().width() - (2 * measures.storeInset);
    const qreal width = board() == Look::Board::Slots ? span : measures.store.width();
    const QPointF offset(rightwardsFor(side) * (span - width) / 2, downwardsFor(side) * measures.storeOffset);
    return centredOn(columns().center() + offset, {width, measures.store.height()});
}

qreal BoardLayout::rounding(Cell place) const
{
    const Shape::Kind kind = m_shape.kindOf(place);
    if (kind == Shape::Kind::House || (kind == Shape::Kind::Pit && board() == Look::Board::Chalk)) {
        return 0.09;
    }
    if (kind == Shape::Kind::Hand || (kind == Shape::Kind::Store && board() == Look::Board::Folding)) {
        return 0.26;
    }
    const QRectF bounds = area(place);
    return std::min(bounds.width(), bounds.height()) / 2;
}

QRectF BoardLayout::reach(Cell place) const
{
    const BoardMeasures measures = measuresOf(*this);
    const QPointF middle = columns().center();
    // Between two distances from the middle of the board, on the side of `place`.
    const auto rowBand = [&](qreal left, qreal width, qreal from, qreal to) {
        return QRectF(left, middle.y() + (place.side() == m_bottom ? from : -to), width, to - from);
    };
    // Between two distances from the last pit of that side.
    const auto endBand = [&](qreal from, qreal to) {
        const qreal left = runsRightwards(place.side()) ? columns().right() + from : columns().left() - to;
        return QRectF(left, 0, to - from, measures.height);
    };
    constexpr qreal squareReach = 1.26;
    const bool hasKazans = board() == Look::Board::Slots;
    const qreal kazanReach = hasKazans ? 2 * measures.storeOffset : 0;
    if (place.isStore()) {
        return hasKazans ? rowBand(0, size().width(), 0, kazanReach)
                         : endBand(m_shape.hasSquares ? squareReach : 0, measures.endWidth);
    }
    if (m_shape.kindOf(place) == Shape::Kind::Square) {
        return endBand(0, squareReach);
    }
    const qreal left = measures.endWidth + column(place);
    const qreal frontReach = m_shape.hasFourRows() ? measures.rowOffset + (backRowStep / 2) : middle.y();
    return place.isBack() ? rowBand(left, 1, frontReach, middle.y()) : rowBand(left, 1, kazanReach, frontReach);
}

QPointF BoardLayout::countSpot(Cell place) const
{
    const QRectF bounds = area(place);
    if (place.isStore()) {
        if (bounds.width() > bounds.height() + 0.1) {
            const qreal along = (bounds.width() / 2) - (board() == Look::Board::Slots ? 0.46 : 0.33);
            return bounds.center() + QPointF(rightwardsFor(place.side()) * along, 0);
        }
        return {bounds.center().x(), bounds.top() + (bounds.height() > 2 ? 0.42 : 0.29)};
    }
    if (m_shape.hasFourRows()) {
        return {bounds.center().x(), bounds.bottom() - 0.045};
    }
    const BoardMeasures measures = measuresOf(*this);
    const qreal outwards = measures.rowOffset + (measures.pit.height() / 2) +
                           (board() == Look::Board::Slots ? 0.18 : countDistance);
    return {bounds.center().x(), (measures.height / 2) + (downwardsFor(place.side()) * outwards)};
}

qreal BoardLayout::stoneRadius() const
{
    return measuresOf(*this).stoneRadius;
}

QPointF BoardLayout::stoneSpot(Cell place, int slot, int count) const
{
    if (place.isStore()) {
        return storedStoneSpot(place, slot);
    }
    const QRectF bounds = area(place);
    const qreal radius = stoneRadius();
    if (m_shape.kindOf(place) == Shape::Kind::Square) {
        const QRectF clear(bounds.topLeft(), QPointF(bounds.right(), mandarinArea(place).bottom() - 0.04));
        return patterns::settled(slot,
                                 {{bounds, rounding(place)}, bounds.center() + QPointF(0, 0.4), radius, clear});
    }
    if (board() == Look::Board::Slots) {
        const QPointF lying = patterns::pairedWithOddOut(slot, count, pairsInSlot, radius);
        const qreal outwards = (bounds.height() / 2) - 0.17 - lying.y();
        return bounds.center() + QPointF(lying.x(), downwardsFor(place.side()) * outwards);
    }
    // On four rows the count lies within its pit, where it cannot be taken for that of the next.
    const QPointF clearOfCount(0, m_shape.hasFourRows() ? -0.07 : 0.01);
    return patterns::settled(
        slot, {.floor = {bounds, rounding(place)},
               .lowest = bounds.center() + clearOfCount,
               .radius = radius,
               .clear = m_shape.hasFourRows() ? centredOn(countSpot(place), pitFigureSize) : QRectF(),
               .seed = static_cast<unsigned>(place.id()) % kindsOfHeap});
}

QPointF BoardLayout::storedStoneSpot(Cell store, int slot) const
{
    const QRectF bounds = area(store);
    const qreal radius = stoneRadius();
    const qreal towardsCount = rightwardsFor(store.side());
    const qreal firstAlong = 0.2 - (bounds.width() / 2);
    if (board() == Look::Board::Slots) {
        const int pairs = static_cast<int>((bounds.width() - 1.45) / patterns::pairGap(radius));
        const QPointF lying = patterns::paired(slot, pairs, radius);
        // They begin by their figure, or they would lie by the other store's.
        return bounds.center() + QPointF(towardsCount * ((bounds.width() / 2) - 1.35 - lying.y()), lying.x());
    }
    const QPointF start = board() == Look::Board::Folding
                              ? bounds.center() + QPointF(towardsCount * (firstAlong + 0.04), 0)
                              : QPointF(bounds.center().x(), bounds.bottom() - 0.3);
    // The stones stop short of the figure, and do not creep round it.
    QRectF clear = centredOn(countSpot(store), storeFigureSize);
    clear = board() == Look::Board::Folding ? clear.adjusted(0.05, -1, -0.05, 1) : clear.adjusted(-1, -1, 1, 0);
    return patterns::settled(
        slot, {{bounds, rounding(store)}, start, radius, clear, static_cast<unsigned>(store.side())});
}

QRectF BoardLayout::mandarinArea(Cell square) const
{
    return centredOn(area(square).center() - QPointF(0, 0.42), {0.74, 0.74});
}

QRectF BoardLayout::trophyArea(Side taker, Cell square) const
{
    const QRectF store = area(Cell::store(taker));
    const qreal across = square.side() == taker ? 0.3 : -0.3;
    return centredOn(store.center() + QPointF(across, -downwardsFor(taker) * 1.2), {0.66, 0.66});
}

QPointF BoardLayout::handSpot(Cell place) const
{
    const QRectF bounds = area(place);
    const qreal middle = size().height() / 2;
    if (board() == Look::Board::Slots) {
        return {bounds.center().x(), middle + (place.isStore() ? 0 : downwardsFor(place.side()) * 0.4)};
    }
    if (m_shape.hasPit(place)) {
        return {bounds.center().x(), m_shape.hasFourRows() ? bounds.top() - 0.04 : middle};
    }
    return {bounds.center().x() - (rightwardsFor(place.side()) * ((bounds.width() / 2) + 0.05)), middle};
}

QPointF BoardLayout::heldStoneSpot(Cell place, int slot) const
{
    constexpr qreal cupped = 0.62;
    const patterns::Floor palm{centredOn({}, {0.8, 0.8}), 0.4};
    return handSpot(place) +
           (cupped * patterns::settled(slot, {.floor = palm, .lowest = {}, .radius = stoneRadius()}));
}

int BoardLayout::column(Cell pit) const
{
    return runsRightwards(pit.side()) ? pit.index() : m_shape.pits - 1 - pit.index();
}

Cell BoardLayout::pitAt(Side side, int column) const
{
    const int within = std::clamp(column, 0, m_shape.pits - 1);
    return Cell::pit(side, runsRightwards(side) ? within : m_shape.pits - 1 - within);
}

} // namespace sowstone
