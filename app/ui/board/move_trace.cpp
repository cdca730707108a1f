#include "app/ui/board/move_trace.h"

#include <QLineF>

#include <algorithm>
#include <map>

namespace sowstone {
namespace {

/// The point on the rim of a hollow that is nearest to `outside`.
QPointF rimTowards(const BoardLayout& layout, Cell place, QPointF outside)
{
    const qreal rounding = layout.rounding(place);
    const QRectF core = layout.area(place).adjusted(rounding, rounding, -rounding, -rounding);
    QLineF outwards({std::max(core.left(), std::min(outside.x(), core.right())),
                     std::max(core.top(), std::min(outside.y(), core.bottom()))},
                    outside);
    outwards.setLength(rounding);
    return outwards.p2();
}

/// From rim to rim.
QLineF gapBetween(const BoardLayout& layout, Cell from, Cell to)
{
    // A store is long, so the gap is measured from the pit.
    const Cell pit = from.isStore() ? to : from;
    const Cell other = from.isStore() ? from : to;
    const QPointF otherRim = rimTowards(layout, other, layout.area(pit).center());
    const QPointF pitRim = rimTowards(layout, pit, otherRim);
    return pit == from ? QLineF(pitRim, otherRim) : QLineF(otherRim, pitRim);
}

} // namespace

QList<ArrowEntry> arrowsOf(const BoardLayout& layout, std::span<const Event> events)
{
    // Across a wider one, the arrow would lie on a hollow that is passed over.
    constexpr qreal widestGap = 0.8;
    std::map<std::pair<int, int>, ArrowEntry> byGap;
    std::optional<Cell> hand;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Lifted || event.kind == Event::Kind::Relayed) {
            hand = event.from;
        } else if (event.kind == Event::Kind::Seized) {
            hand.reset();
        } else if (event.kind == Event::Kind::Sown) {
            if (const auto from = std::exchange(hand, event.to); from && from != event.to) {
                if (const QLineF gap = gapBetween(layout, *from, event.to); gap.length() < widestGap) {
                    byGap[std::minmax({from->id(), event.to.id()})] = {gap.center(), -gap.angle()};
                }
            }
        }
    }
    QList<ArrowEntry> arrows;
    for (const auto& [gap, arrow] : byGap) {
        arrows << arrow;
    }
    return arrows;
}

QString orderOf(Cell pit, std::span<const Cell> line)
{
    QStringList numbers;
    for (std::size_t index = 0; index < line.size(); ++index) {
        if (line[index] == pit) {
            numbers << QString::number(index + 1);
        }
    }
    return numbers.join(u'·');
}

std::optional<Side> gainerOf(const Event& event)
{
    using enum Event::Kind;
    switch (event.kind) {
    case Seized:
        return event.side;
    case Captured:
    case Harvested:
    case Raided:
    case MandarinTaken:
    case Forfeited:
        return event.to.side();
    default:
        return std::nullopt;
    }
}

} // namespace sowstone
