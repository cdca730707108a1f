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
            .line = chosen.line};
}

} // namespace

bool isInOpening(const Game& game)
{
    constexpr std::size_t variedMoves = 8;
    return game.ply() < variedMoves && game.hasUsualStart();
}

Thought pickNearBest(Engine& engine, const Game& game, Limits limits, const ThinkOptions& options,
                     int noticedPercent)
{
    constexpr int anyShortfall = 200 * scorePerStone;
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
    const int blur = search.tolerance;
    const bool overlooks = noticedPercent < 100;
    search.tolerance = overlooks ? anyShortfall : blur;
    const Answer result = engine.go(game, limits);

    std::vector<int> impressions;
    impressions.reserve(result.moves.size());
    for (const MoveValue& value : result.moves) {
        const bool noticed = !overlooks || random.below(100) < noticedPercent;
        impressions.push_back(noticed ? value.score + random.below(blur + 1)
                                      : -2 * anyShortfall - random.below(anyShortfall));
    }
    return thoughtOf(result, result.moves[std::ranges::max_element(impressions) - impressions.begin()]);
}

} // namespace sowstone
