#pragma once

// What the readers of records need to know of UTF-8 text.

#include <initializer_list>
#include <string>
#include <string_view>

namespace sowstone::ogn {

inline constexpr std::string_view digits = "0123456789";
inline constexpr std::string_view lineBreaks = "\r\n";

/// Latin-1 and Cyrillic capitals too, for the names of games and sides.
[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] bool equalInAnyCase(std::string_view a, std::string_view b);

/// Where the run of `characters` that begins at `from` ends.
[[nodiscard]] std::size_t endOfRun(std::string_view text, std::string_view characters, std::size_t from = 0);
/// The length of whichever prefix `text` begins with, or 0.
[[nodiscard]] std::size_t prefixLength(std::string_view text, std::initializer_list<std::string_view> prefixes);
/// The length of the hyphen, dash or minus sign that `text` begins with, or 0.
[[nodiscard]] std::size_t dashLength(std::string_view text);
/// The length of the character that `text` begins with, if it shows nothing: any space, control character or
/// mark of direction. Otherwise 0.
[[nodiscard]] std::size_t spaceLength(std::string_view text);
/// Where such characters end, from `from` on and within the line.
[[nodiscard]] std::size_t endOfSpaces(std::string_view text, std::size_t from = 0);
/// `text` with each run of them as one space, and none at its ends.
[[nodiscard]] std::string withPlainSpaces(std::string_view text);

} // namespace sowstone::ogn
