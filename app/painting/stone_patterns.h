#pragma once

#include <QRectF>

/// How stones lie in a hollow, in the units of `BoardLayout`. `slot` numbers a stone among the `count` there.
namespace sowstone::patterns {

/// The radius of the stones that `dice` and `plankStore` are laid out for.
inline constexpr qreal glassRadius = 0.089;

/// The floor of a hollow: a rectangle with rounded corners.
struct Floor {
    QRectF area;
    qreal rounding = 0;

    /// The nearest place to `centre` where a stone lies wholly on the floor.
    [[nodiscard]] QPointF confine(QPointF centre, qreal radius) const;
};

/// From the centre of a pit. Each count has a pattern of its own, which is rotated by `turn` radians.
[[nodiscard]] QPointF dice(int slot, int count, qreal turn);

/// From the lower end of the plank's store.
[[nodiscard]] QPointF plankStore(int slot);

/// Balls two abreast: x is across the slot from its middle, and y along it from the first pair. When `pairs`
/// lie flat, the next lie on them.
[[nodiscard]] QPointF paired(int slot, int pairs, qreal radius);

/// The same, but an odd ball lies alone in front of all the others.
[[nodiscard]] QPointF pairedWithOddOut(int slot, int count, int pairs, qreal radius);

/// The distance between the centres of neighbours in `paired`.
[[nodiscard]] constexpr qreal pairGap(qreal radius)
{
    return 2.08 * radius;
}

/// Stones spread over a floor from `start`, and then in further layers. They leave `clear` uncovered.
[[nodiscard]] QPointF gathered(int slot, const Floor& floor, QPointF start, const QRectF& clear, qreal radius);

} // namespace sowstone::patterns
