#pragma once

#include <QRectF>

/// How stones lie in a hollow, in the units of `BoardLayout`. `slot` numbers a stone among the `count` there.
namespace sowstone::patterns {

/// The floor of a hollow: a rectangle with rounded corners.
struct Floor {
    QRectF area;
    qreal rounding = 0;

    /// The nearest place to `centre` where a stone lies wholly on the floor.
    [[nodiscard]] QPointF confine(QPointF centre, qreal radius) const;
};

/// A hollow that stones are dropped into.
struct Bowl {
    Floor floor;
    QPointF lowest;   ///< where they roll to
    qreal radius = 0; ///< of a stone
    QRectF clear{};   ///< what they leave uncovered
    unsigned seed = 0;
};

/// Where a stone comes to rest: against those that fell before it, and on top of them once the floor is full.
/// It does not depend on those that follow, so a stone stays where it fell.
[[nodiscard]] QPointF settled(int slot, const Bowl& bowl);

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

} // namespace sowstone::patterns
