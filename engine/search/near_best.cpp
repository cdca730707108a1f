#include "engine/search/near_best.h"

#include "engine/search/random.h"

#include <algorithm>

namespace sowstone {
namespace {

Thought thoughtOf(const SearchResult& result, const MoveValue& chosen)
{
    return {.move = chosen.move,
            .score = chosen.score,
            .proven = result.proven && chosen.score == result.moves.front().score,
            .depth = result.depth,
            .nodes = result.nodes,
            .line = chosen.line,
            .forcesWin = chosen.forcesWin};
}

} // namespace

bool isInOpening(const Game& game)
{
    constexpr std::size_t variedMoves = 8;
    return game.ply() < variedMoves && game.hasUsualStart();
}

Thought pickNearBest(Engine& engine, const Game& game, Limits limits, const ThinkOptions& options)
{
    SearchOptions& search = limits.search;
    detail::Random random(seedIn(game, options.seed));
    search.seed = random.next();
    search.stop = options.stop;
    if (options.timeLimit) {
        search.time = std::min(*options.timeLimit, search.time.value_or(*options.timeLimit));
    }
    if (options.onProgress) {
        search.onProgress = [&options](const SearchResult& soFar) {
            options.onProgress(thoughtOf(soFar, soFar.moves.front()));
        };
    }
    const Answer result = engine.go(game, limits);

    std::vector<int> impressions;
    impressions.reserve(result.moves.size());
    for (const MoveValue& value : result.moves) {
        impressions.push_back(value.score + random.below(search.tolerance + 1));
    }
    return thoughtOf(result, result.moves[std::ranges::max_element(impressions) - impressions.begin()]);
}

} // namespace sowstone
