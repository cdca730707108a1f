#pragma once

// Not part of the stable interface.

#include "engine/records/any_record.h"

namespace sowstone::ogn {

/// The record of `game`, which was played on from some move of `source`. It has every tag and note of `source`.
/// The moves that `game` has left become a variation, and the result that they led to a comment.
[[nodiscard]] Record continued(Record source, const Contest& game);

} // namespace sowstone::ogn
