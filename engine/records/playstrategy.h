#pragma once

// PlayStrategy's moves and positions. Its files run from left to right as South sees them, and rank 1 is
// South's row.

#include "engine/records/digit_moves.h"
#include "engine/rules/notation.h"

namespace sowstone::ogn {

/// The pit of the `a1` that `square` begins with, if a board of `pits` pits a row has it.
[[nodiscard]] std::optional<Cell> pitOfSquare(std::string_view square, int pits);
/// The length of the `a1e1` that `text` begins with, or 0.
[[nodiscard]] std::size_t squareMoveLength(std::string_view text);
/// Nothing if a board of `pits` pits a row has no such squares.
[[nodiscard]] std::optional<LandingMove> readSquareMove(std::string_view text, int pits);

/// Whether `text` has the shape of `5S,1,t/2,4S 0 0 N 2`.
[[nodiscard]] bool isPlayStrategyFen(std::string_view text);
/// Reads a position in that form, or in ours.
[[nodiscard]] tl::expected<Position, PositionError> readFen(std::string_view text, const Rules& rules);

} // namespace sowstone::ogn
