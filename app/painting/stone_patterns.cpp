#include "app/painting/stone_patterns.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <random>
#include <span>
#include <vector>

namespace sowstone::patterns {
namespace {

qreal squaredLength(QPointF offset)
{
    return QPointF::dotProduct(offset, offset);
}

QPointF randomStep(std::minstd_rand& random, qreal length)
{
    constexpr unsigned angles = 3600;
    const qreal angle = 2 * std::numbers::pi * static_cast<qreal>(random() % angles) / angles;
    return {length * std::cos(angle), length * std::sin(angle)};
}

/// The stones of a bowl, in the order in which they fall. It grows as far as it is asked.
class Heap {
public:
    explicit Heap(const Bowl& bowl) : m_bowl(bowl), m_random(bowl.seed + 1)
    {
        m_random.discard(2); // small seeds begin alike
        m_spots.push_back(confined(bowl.lowest + randomStep(m_random, 0.8 * bowl.radius)));
    }

    QPointF spot(std::size_t slot)
    {
        while (m_spots.size() <= slot) {
            const auto onFloor = m_floorIsFull ? std::nullopt : lowestFreePlace();
            m_floorIsFull = !onFloor;
            m_spots.push_back(onFloor ? *onFloor : widestDip());
        }
        return m_spots[slot];
    }

private:
    [[nodiscard]] QPointF confined(QPointF spot) const
    {
        return m_bowl.floor.confine(spot, 1.08 * m_bowl.radius);
    }

    [[nodiscard]] bool isKeptClear(QPointF spot) const
    {
        const qreal reach = m_bowl.radius;
        return !m_bowl.clear.isNull() && m_bowl.clear.adjusted(-reach, -reach, reach, reach).contains(spot);
    }

    [[nodiscard]] qreal gapAt(QPointF spot) const
    {
        return std::sqrt(std::transform_reduce(
            m_spots.begin(), m_spots.end(), 1.0, [](qreal one, qreal other) { return std::min(one, other); },
            [spot](QPointF other) { return squaredLength(spot - other); }));
    }

    /// Of many places that touch a stone. It is not quite the tightest, which keeps a heap irregular.
    std::optional<QPointF> lowestFreePlace()
    {
        constexpr int triesForEach = 36;
        constexpr std::size_t recent = 14; // the earlier ones are walled in
        const qreal apart = 1.92 * m_bowl.radius;
        std::optional<QPointF> best;
        for (const QPointF& neighbour : std::span(m_spots).last(std::min(m_spots.size(), recent))) {
            for (int attempt = 0; attempt < triesForEach; ++attempt) {
                const QPointF spot = confined(neighbour + randomStep(m_random, 1.01 * apart));
                if ((!best || squaredLength(spot - m_bowl.lowest) < squaredLength(*best - m_bowl.lowest)) &&
                    !isKeptClear(spot) && gapAt(spot) >= apart) {
                    best = spot;
                }
            }
        }
        return best;
    }

    /// A stone that lies there hides the least of those beneath, so that they can still be counted by eye.
    QPointF widestDip()
    {
        constexpr int tries = 90;
        QPointF best = m_spots.front();
        qreal widest = 0;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const QPointF beneath = m_spots[m_random() % m_spots.size()];
            const QPointF spot = confined(beneath + randomStep(m_random, 1.25 * m_bowl.radius));
            if (const qreal gap = isKeptClear(spot) ? 0 : gapAt(spot); gap > widest) {
                widest = gap;
                best = spot;
            }
        }
        return best;
    }

    Bowl m_bowl;
    std::minstd_rand m_random;
    std::vector<QPointF> m_spots;
    bool m_floorIsFull = false;
};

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

QPointF settled(int slot, const Bowl& bowl)
{
    const QPointF centre = bowl.floor.area.center();
    const Bowl centred{.floor = {bowl.floor.area.translated(-centre), bowl.floor.rounding},
                       .lowest = bowl.lowest - centre,
                       .radius = bowl.radius,
                       .clear = bowl.clear.translated(-centre),
                       .seed = bowl.seed};
    const auto fixed = [](qreal length) { return std::lround(1000 * length); };
    const std::array key{fixed(bowl.floor.area.width()), fixed(bowl.floor.area.height()),
                         fixed(bowl.floor.rounding),     fixed(centred.lowest.x()),
                         fixed(centred.lowest.y()),      fixed(bowl.radius),
                         fixed(bowl.clear.height()),     fixed(bowl.seed)};
    // There are only so many kinds of hollow. Thumbnails ask from the render thread.
    static std::mutex mutex;
    static std::map<decltype(key), Heap> heaps;
    const std::scoped_lock lock(mutex);
    return centre + heaps.try_emplace(key, centred).first->second.spot(static_cast<std::size_t>(slot));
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

} // namespace sowstone::patterns
