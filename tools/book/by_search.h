#pragma once

#include "engine/rules/rules.h"

#include <filesystem>

namespace sowstone::book {

/// Writes the book of Oware or Toguz: the choice of a search of `nodes` in each position that the CPU,
/// following the book on either side, can meet in the first five moves. It goes on from what `file` holds,
/// which is a sound book all the way.
[[nodiscard]] bool makeBySearch(const Rules& rules, std::uint64_t nodes, const std::filesystem::path& file);

} // namespace sowstone::book
