#pragma once
// Starts other than the usual one.

#include "engine/rules/rules.h"

namespace sowstone {

/// The usual stones, scattered alike in both rows with at least one in each pit. A seed gives the same on every
/// machine.
[[nodiscard]] Position randomStart(const Rules& rules, std::uint64_t seed);

/// Ways to lay out one side's stones. All but the first are for four rows.
enum class Layout : std::uint8_t { Usual, FrontRow, Zigzag, BigPit };
/// `position` with the stones that `side` starts with laid out so.
[[nodiscard]] Position withLayout(const Rules& rules, Position position, Side side, Layout layout);

/// The largest head start, which leaves the other side half of its stones.
[[nodiscard]] int largestHeadStart(const Rules& rules);

/// `start` with some of the opponent's stones, taken from its fullest places, in the store of `side`; or
/// without stores, in its back row.
[[nodiscard]] Position withHeadStart(Position start, Side side, int stones);
/// The head start of `side` that makes `start` of the usual one; or 0.
[[nodiscard]] int headStartOf(const Rules& rules, const Position& start, Side side);

} // namespace sowstone
