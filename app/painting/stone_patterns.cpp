#include "app/painting/stone_patterns.h"

#include "app/painting/board_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace sowstone::patterns {
namespace {

constexpr qreal stoneGap = 2.14 * glassRadius; // between the centres of neighbours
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

/// The points of a honeycomb through `start` where a stone fits.
std::vector<QPointF> honeycomb(const Floor& floor, QPointF start, const QRectF& clear, qreal radius)
{
    const qreal gap = 2.14 * radius;
    const qreal rowStep = gap * std::numbers::sqrt3 / 2;
    const int rows = static_cast<int>(floor.area.height() / rowStep);
    const int columns = static_cast<int>(floor.area.width() / gap);
    const QRectF avoided = clear.adjusted(-radius, -radius, radius, radius);
    std::vector<QPointF> points;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            const QPointF point = start + QPointF((column + (row % 2 == 0 ? 0 : 0.5)) * gap, row * rowStep);
            if (floor.area.contains(point) && !avoided.contains(point) &&
                (floor.confine(point, 1.15 * radius) - point).manhattanLength() < 1e-6) {
                points.push_back(point);
            }
        }
    }
    return points;
}

} // namespace

QPointF Floor::confine(QPointF centre, qreal radius) const
{
    const qreal inset = std::max(rounding, radius);
    const qreal halfWidth = std::max(0.0, (area.width() / 2) - inset);
    const qreal halfHeight = std::max(0.0, (area.height() / 2) - inset);
    const QPointF offset = centre - area.center();
    const QPointF core(std::clamp(offset.x(), -halfWidth, halfWidth),
                       std::clamp(offset.y(), -halfHeight, halfHeight));
    const QPointF beyond = offset - core;
    const qreal distance = std::sqrt(QPointF::dotProduct(beyond, beyond));
    const qreal allowed = inset - radius;
    return distance <= allowed ? centre : area.center() + core + (beyond * (allowed / distance));
}

/// A ring, around a smaller one from seven up.
QPointF dice(int slot, int count, qreal turn)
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

/// Staggered rows of three and four, then further layers in their hollows.
QPointF plankStore(int slot)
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

QPointF paired(int slot, int pairs, qreal radius)
{
    int pair = slot / 2;
    int layer = 0;
    // Every other layer lies in the dips of the one beneath, and so has a pair less.
    const auto pairsIn = [pairs](int level) { return std::max(1, pairs - (level % 2)); };
    while (pair >= pairsIn(layer)) {
        pair -= pairsIn(layer++);
    }
    const qreal across = (slot % 2 == 0 ? -0.5 : 0.5) * (1 - (0.05 * std::min(layer, 3)));
    const qreal along = pair + (layer % 2 == 0 ? 0.06 * std::min(layer, 4) : 0.5);
    return QPointF(across, along) * pairGap(radius);
}

QPointF pairedWithOddOut(int slot, int count, int pairs, qreal radius)
{
    if (count % 2 == 0 || slot != count - 1) {
        return paired(slot, pairs, radius);
    }
    const int pairsBefore = std::min(slot / 2, pairs);
    return {0, std::max(0.0, pairsBefore - 0.1) * pairGap(radius)};
}

QPointF gathered(int slot, const Floor& floor, QPointF start, const QRectF& clear, qreal radius)
{
    std::vector<QPointF> points = honeycomb(floor, start, clear, radius);
    if (points.empty()) {
        return floor.area.center();
    }
    // In whole steps, so that points equally far keep their order whatever the rounding.
    std::ranges::stable_sort(points, {}, [start](QPointF point) {
        return std::lround(1000 * QPointF::dotProduct(point - start, point - start));
    });
    const int perLayer = static_cast<int>(points.size());
    const int layer = slot / perLayer;
    const QPointF lying = points.at(slot % perLayer);
    if (layer == 0) {
        return lying + polar(0.06 * radius, slot * 2.4);
    }
    const QPointF middle = std::accumulate(points.begin(), points.end(), QPointF()) / perLayer;
    const QPointF heaped = lying + (0.14 * (middle - lying));
    return floor.confine(heaped + polar(0.55 * radius, (slot * 1.7) + layer), radius);
}

} // namespace sowstone::patterns
