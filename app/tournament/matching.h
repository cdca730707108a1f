#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace sowstone {

/// The pairs of an even `count` of things whose costs add up to the least. `costOf` is given the lower first,
/// and so is each pair.
[[nodiscard]] std::vector<std::pair<int, int>>
cheapestPairs(int count, const std::function<std::int64_t(int, int)>& costOf);

} // namespace sowstone
