#pragma once

#include <cstdint>

namespace sowstone {

/// Runs a fixed set of searches in every game and returns the nodes that they visit. The count is the same on
/// every machine, and moves with nearly any change to the rules, the search or an evaluation.
[[nodiscard]] std::uint64_t searchSignature();

} // namespace sowstone
