// For a move that is judged by separate searches of the positions after it.
#pragma once

#include "engine/search/engine.h"

#include <algorithm>

namespace sowstone::detail {

/// Best first, and only those within the tolerance.
inline void rank(std::vector<MoveValue>& values, int tolerance)
{
    std::ranges::stable_sort(values, std::greater(), &MoveValue::score);
    std::erase_if(
        values, [least = values.front().score - tolerance](const MoveValue& one) { return one.score < least; });
    values.resize(tolerance == 0 ? 1 : values.size());
}

/// For each of so many positions, one move further on. The depth must reach beyond that move.
[[nodiscard]] inline Limits shareOf(Limits limits, int positions)
{
    const auto divide = [positions](std::uint64_t nodes) {
        return (nodes / positions) + (nodes % positions != 0 ? 1 : 0);
    };
    limits.nodesBeforeProof = divide(limits.nodesBeforeProof);
    limits.search.nodes = divide(limits.search.nodes);
    for (auto* time : {&limits.proofTime, &limits.search.time}) {
        *time = *time ? std::optional(**time / positions) : std::nullopt;
    }
    --limits.search.depth;
    limits.search.tolerance = 0;
    limits.search.onProgress = {};
    limits.search.moves.clear();
    return limits;
}

} // namespace sowstone::detail
