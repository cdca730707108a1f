#include "engine/search/think.h"

#include "engine/search/level_table.h"
#include "engine/search/random.h"

#include <algorithm>

namespace sowstone {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr milliseconds usualTime = 600ms;

/// Clearing a table takes time, so a small search gets a small one.
std::size_t tableBytesFor(std::uint64_t nodes)
{
    constexpr std::uint64_t bytesPerNode = 8;
    return std::min(nodes, Searcher::defaultTableBytes / bytesPerNode) * bytesPerNode;
}

/// About what alpha-beta visits at this depth, which is near three times more for each move.
std::uint64_t nodesAtDepth(int depth)
{
    return std::uint64_t{32} << std::min(depth * 3 / 2, 32);
}

Thought thoughtOf(const SearchResult& result, const MoveValue& chosen)
{
    return {.move = chosen.move,
            .score = chosen.score,
            .proven = result.proven && chosen.score == result.moves.front().score,
            .depth = result.depth,
            .nodes = result.nodes,
            .line = chosen.line};
}

SearchOptions searchOptionsOf(const ThinkOptions& options)
{
    SearchOptions search{.time = options.timeLimit, .stop = options.stop, .seed = options.seed};
    if (options.onProgress) {
        search.onProgress = [&options](const SearchResult& result) {
            options.onProgress(thoughtOf(result, result.moves.front()));
        };
    }
    return search;
}

Thought playAtRandom(const Game& game, std::uint64_t seed)
{
    const Cell move = detail::Random(seed ^ game.position().hash()).oneOf(game.legalMoves());
    const int score = scorePerStone * game.position().margin(move.side());
    return {.move = move, .score = score, .line = {move}};
}

Thought lookAhead(const Game& game, int depth, const ThinkOptions& options)
{
    SearchOptions search = searchOptionsOf(options);
    search.depth = depth;
    search.threads = options.threads;
    Searcher searcher(Evaluation(), Horizon::Even, tableBytesFor(nodesAtDepth(std::max(depth, 1))));
    const SearchResult result = searcher.search(game, search);
    return thoughtOf(result, result.moves.front());
}

/// Misjudges each move by a little, so that the better it is the likelier it is played.
const MoveValue& nearBest(const std::vector<MoveValue>& moves, int tolerance, detail::Random random)
{
    std::vector<int> impressions;
    impressions.reserve(moves.size());
    for (const MoveValue& value : moves) {
        impressions.push_back(value.score + random.below(tolerance + 1));
    }
    return moves[std::ranges::max_element(impressions) - impressions.begin()];
}

Thought playAtLevel(const Game& game, const detail::Level& level, const ThinkOptions& options)
{
    SearchOptions search = searchOptionsOf(options);
    search.depth = level.depth;
    search.nodes = level.nodes;
    search.tolerance = level.tolerance;
    const std::size_t tableBytes = tableBytesFor(std::min(level.nodes, nodesAtDepth(level.depth)));
    Searcher searcher = level.judgesPosition ? Searcher(game.rules(), tableBytes)
                                             : Searcher(Evaluation(), Horizon::Even, tableBytes);
    const SearchResult result = searcher.search(game, search);
    // The search shuffled its moves with the seed itself, so this takes the complement.
    const detail::Random random(~options.seed ^ game.position().hash());
    return thoughtOf(result, nearBest(result.moves, level.tolerance, random));
}

} // namespace

Thought think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    if (game.isOver()) {
        return {
            .move = {}, .score = scorePerStone * game.position().margin(game.position().toMove()), .line = {}};
    }
    if (cpu.kind == Cpu::Kind::Random) {
        return playAtRandom(game, options.seed);
    }
    if (cpu.kind == Cpu::Kind::Depth) {
        return lookAhead(game, cpu.strength, options);
    }
    if (cpu.strength < Cpu::maxLevel) {
        return playAtLevel(game, detail::levelTable[std::max(cpu.strength, 1) - 1], options);
    }
    return thinkFor(game, usualTime, options);
}

Thought thinkFor(const Game& game, milliseconds time, const ThinkOptions& options)
{
    if (game.isOver()) {
        return think(game, {}, options);
    }
    SearchOptions search = searchOptionsOf(options);
    search.time = std::min(time, options.timeLimit.value_or(time));
    search.threads = options.threads;
    const SearchResult result = Searcher(game.rules()).search(game, search);
    return thoughtOf(result, result.moves.front());
}

} // namespace sowstone
