#pragma once
// Starts other than the usual one.

#include "engine/rules/rules.h"

namespace sowstone {

/// The usual stones, scattered alike in both rows with at least one in each pit. A seed gives the same on every
/// machine.
[[nodiscard]] Position randomStart(const Rules& rules, std::uint64_t seed);

/// The largest head start, which leaves the other side half of its stones.
[[nodiscard]] int largestHeadStart(const Rules& rules);

/// `start` with some of the opponent's stones, taken from its fullest places, in the store of `side`; or
/// without stores, in its back row.
[[nodiscard]] Position withHeadStart(Position start, Side side, int stones);

} // namespace sowstone
