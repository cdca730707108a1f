#pragma once

#include "engine/rules/rules.h"

#include <cstdint>

namespace sowstone {

/// Counts the sequences of exactly `depth` moves from `position`, playing every one of them to its end.
[[nodiscard]] std::uint64_t perft(const Rules& rules, const Position& position, int depth);

} // namespace sowstone
