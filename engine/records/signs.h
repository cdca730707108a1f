#pragma once

// The signs that judge a move (`!?`) or a position (`±`), and PGN's numbers for them.
#include <optional>
#include <string_view>

namespace sowstone::ogn {

/// The length of the sign for a position that `text` begins with, or 0.
[[nodiscard]] std::size_t signLength(std::string_view text);
/// The 5 of `!?` or of `$5`.
[[nodiscard]] std::optional<int> glyphNumber(std::string_view mark);
/// How a mark is shown: `±` for `+/-` or `$16`. Empty if it has no sign.
[[nodiscard]] std::string_view shownSign(std::string_view mark);

} // namespace sowstone::ogn
