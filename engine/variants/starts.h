#pragma once
// Starts other than the usual one. Not part of the stable interface.

#include "engine/variants/variant.h"

namespace sowstone {

/// Kalah and Avalanche have one.
[[nodiscard]] bool hasRandomStart(const Variant& variant);

/// The usual stones, scattered alike in both rows with at least one in each pit. A seed gives the same on every
/// machine.
[[nodiscard]] State randomStart(const Variant& variant, std::uint64_t seed);

/// The largest head start, which leaves the other side half of its stones.
[[nodiscard]] int largestHeadStart(const Variant& variant);

/// `start` with some of the opponent's stones, taken from its fullest places, in the store of `side`; or on
/// four rows, in its back row.
[[nodiscard]] State withHeadStart(State start, Side side, int stones);

} // namespace sowstone
