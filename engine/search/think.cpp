#include "engine/search/think.h"

#include "engine/search/level_table.h"
#include "engine/search/near_best.h"
#include "engine/search/random.h"
#include "engine/search/top_level.h"

#include <algorithm>

namespace sowstone {
namespace {

/// Clearing a table takes time, so a small search gets a small one.
std::size_t tableBytesFor(const SearchOptions& search)
{
    constexpr std::uint64_t bytesPerNode = 8;
    // Alpha-beta visits nearly three times as many nodes for each move of depth.
    const std::uint64_t nodesAtDepth = std::uint64_t{32} << std::clamp(search.depth * 3 / 2, 0, 32);
    return std::min<std::uint64_t>(std::min(search.nodes, nodesAtDepth) * bytesPerNode,
                                   Searcher::defaultTableBytes);
}

Thought withoutLooking(const Game& game, std::uint64_t seed)
{
    const Position& position = game.position();
    Thought thought{.move = {}, .score = Evaluation()(position), .line = {}};
    if (!game.isOver()) {
        thought.move = detail::Random(seed ^ position.hash()).oneOf(game.legalMoves());
        thought.line = {*thought.move};
    }
    return thought;
}

Thought countStores(const Game& game, const SearchOptions& search, const ThinkOptions& options)
{
    Searcher searcher(Evaluation(), Horizon::Even, tableBytesFor(search));
    return detail::pickNearBest(searcher, game, search, options);
}

Thought playAtLevel(const Game& game, const detail::Level& level, int tolerance, const ThinkOptions& options)
{
    const SearchOptions search{.depth = level.depth, .nodes = level.nodes, .tolerance = tolerance};
    if (!level.judgesPosition) {
        return countStores(game, search, options);
    }
    Searcher searcher(game.rules(), tableBytesFor(search));
    return detail::pickNearBest(searcher, game, search, options);
}

} // namespace

Thinker::Thinker() : m_topLevel(std::make_unique<detail::TopLevel>()) {}

Thinker::~Thinker() = default;

Thought Thinker::think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    if (game.isOver() || cpu.kind == Cpu::Kind::Random) {
        return withoutLooking(game, options.seed);
    }
    if (cpu.kind == Cpu::Kind::Depth) {
        return countStores(game, {.depth = cpu.strength, .threads = options.threads}, options);
    }
    if (cpu.strength < Cpu::maxLevel) {
        const detail::Level& level = detail::levelTable[std::max(cpu.strength, 1) - 1];
        const int least = detail::isInOpening(game) ? detail::openingTolerance : 0;
        return playAtLevel(game, level, std::max(level.tolerance, least), options);
    }
    const std::scoped_lock turn(m_turn);
    return m_topLevel->think(game, std::nullopt, options);
}

Thought Thinker::thinkFor(const Game& game, std::chrono::milliseconds time, const ThinkOptions& options)
{
    if (game.isOver()) {
        return withoutLooking(game, options.seed);
    }
    const std::scoped_lock turn(m_turn);
    return m_topLevel->think(game, time, options);
}

int Thinker::judge(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    if (game.isOver() || cpu.kind != Cpu::Kind::Level) {
        return think(game, cpu, options).score;
    }
    if (cpu.strength >= Cpu::maxLevel) {
        return thinkFor(game, std::chrono::milliseconds(500), options).score;
    }
    return playAtLevel(game, detail::levelTable[std::max(cpu.strength, 1) - 1], 0, options).score;
}

Thought think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    return Thinker().think(game, cpu, options);
}

} // namespace sowstone
