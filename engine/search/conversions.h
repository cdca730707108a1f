#pragma once
// The search's findings with their moves in the other form: `Cell` or `Move`. Not part of the stable interface.

#include "engine/search/search.h"
#include "engine/variants/move.h"

namespace sowstone::detail {

template<class AnyMove>
using OtherMove = std::conditional_t<std::is_same_v<AnyMove, Cell>, Move, Cell>;

[[nodiscard]] inline Move converted(Cell pit)
{
    return pit;
}

[[nodiscard]] inline Cell converted(const Move& move)
{
    return move.pit.cell();
}

template<class From>
[[nodiscard]] BasicMoveValue<OtherMove<From>> converted(const BasicMoveValue<From>& value);

[[nodiscard]] auto allConverted(const auto& items)
{
    std::vector<decltype(converted(items.front()))> others;
    others.reserve(items.size());
    for (const auto& item : items) {
        others.push_back(converted(item));
    }
    return others;
}

template<class From>
BasicMoveValue<OtherMove<From>> converted(const BasicMoveValue<From>& value)
{
    return {converted(value.move), value.score, value.proven, allConverted(value.line)};
}

template<class From>
[[nodiscard]] BasicSearchResult<OtherMove<From>> converted(const BasicSearchResult<From>& result)
{
    return {allConverted(result.moves), result.proven, result.depth, result.nodes};
}

template<class From>
[[nodiscard]] BasicSearchOptions<OtherMove<From>> converted(const BasicSearchOptions<From>& options)
{
    BasicSearchOptions<OtherMove<From>> other{options.depth,     options.nodes, options.time,   options.stop,
                                              options.tolerance, options.seed,  options.threads};
    other.moves = allConverted(options.moves);
    other.forResult = options.forResult;
    if (options.onProgress) {
        other.onProgress = [report = options.onProgress](const auto& soFar) { report(converted(soFar)); };
    }
    return other;
}

} // namespace sowstone::detail
