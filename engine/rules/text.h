#pragma once

// Small helpers for the engine's parsers.

#include <optional>
#include <string_view>
#include <vector>

namespace sowstone {

inline constexpr std::string_view whitespace = " \t\r\n\f\v";

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The pieces between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of anything but whitespace.
[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);

/// Decimal digits and nothing else, as a number that fits an `int`.
[[nodiscard]] std::optional<int> parseCount(std::string_view text);

} // namespace sowstone
