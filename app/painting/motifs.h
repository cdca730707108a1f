#pragma once

#include <QPainterPath>

/// The figures that boards are decorated with, in the units of `BoardLayout`.
namespace sowstone::motifs {

[[nodiscard]] QPainterPath line(QPointF from, QPointF to);

/// Triangles that stand on a line and point to its right, seen from `from`; to its left if `height` is
/// negative.
[[nodiscard]] QPainterPath teeth(QPointF from, QPointF to, qreal pitch, qreal height);

/// Diamonds that touch along a line.
[[nodiscard]] QPainterPath diamonds(QPointF from, QPointF to, qreal pitch, qreal width);

/// `waist` is the radius between the points, as a share of `radius`.
[[nodiscard]] QPainterPath star(QPointF centre, int points, qreal radius, qreal waist);

/// The ram's horns of Kazakh felt, to be stroked: 2 wide, and growing from the origin 1.5 upwards.
[[nodiscard]] QPainterPath ramsHorns();

/// A bamboo shoot with curling leaves, to be filled: 1 long, and pointing left from the origin.
[[nodiscard]] QPainterPath shoot();

/// A fish to be filled, and the lines to be engraved in it: 2 long, around the origin, and facing right.
[[nodiscard]] QPainterPath fish();
[[nodiscard]] QPainterPath fishEngraving();

} // namespace sowstone::motifs
