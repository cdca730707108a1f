#pragma once

// The ways that people write a tag.

#include <array>
#include <optional>
#include <string_view>

namespace sowstone::ogn {

/// The tags that every record has, in their order.
inline constexpr std::array<std::string_view, 8> rosterTags{"Variant", "Event", "Site",  "Date",
                                                            "Round",   "South", "North", "Result"};

struct WrittenTag {
    std::string_view name;
    std::string_view value; ///< without its quotes, but still escaped
    std::size_t length;
    bool certain; ///< by its quotes or its name it can be nothing else
};

/// Reads the `[Name "value"]` that `text` begins with, with any quotes or none.
[[nodiscard]] std::optional<WrittenTag> readBracketedTag(std::string_view text);
/// Reads the line `Name: value` that `text` begins with.
[[nodiscard]] std::optional<WrittenTag> readHeaderLine(std::string_view text);
/// Reads `Result 1-0`, with a colon or without.
[[nodiscard]] std::optional<WrittenTag> readResultLine(std::string_view text);

} // namespace sowstone::ogn
