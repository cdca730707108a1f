#pragma once

// The part of a record that follows its tags.

#include "engine/game/record_reader.h"

namespace sowstone::ogn {

/// As Aualé reads it: it knows only comments in braces, and ends a variation at the first `)`. So a variation
/// within another stands between `<<` and `>>`. `result` may be empty.
[[nodiscard]] std::string ognMoves(const Record& record, std::string_view result);
/// In PGN's export format, after the comments of `introduction`.
[[nodiscard]] std::string pgnMoves(const Record& record, std::string_view introduction,
                                   std::string_view result);

} // namespace sowstone::ogn
