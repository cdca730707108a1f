#pragma once

#include "app/painting/table/field.h"

/// Tiles of the fine shades of each material, one shade to a pixel. Threads are a whole number of pixels
/// apart, or they would shimmer.
namespace sowstone::table {

/// Matted wool. `coarseness` is 1 for baize.
[[nodiscard]] Field napGrain(qreal scale, qreal coarseness);

/// Plain weave of hand-spun thread.
[[nodiscard]] Field cottonGrain(qreal scale);

/// Weft packed over a hidden warp, in beads of `bead` pixels.
[[nodiscard]] Field tapestryGrain(QSize bead);

/// Strips of leaf that cross at a slant: those that rise are numbered `(x + y) / pitch`, and those that fall
/// `(x - y) / pitch`.
[[nodiscard]] Field plaitGrain(int pitch);
[[nodiscard]] bool risingStripShows(int rising, int falling);

/// Bare stone or earth, with `roughness` up to 1, and so many loose `crumbs`.
[[nodiscard]] Field mineralGrain(qreal scale, float roughness, int crumbs);

[[nodiscard]] Field polishedGrain(qreal scale);

[[nodiscard]] Field sandGrain(qreal scale);

} // namespace sowstone::table
