#include "engine/search/think.h"

#include "engine/search/evaluation.h"
#include "engine/search/level_table.h"
#include "engine/search/levels.h"
#include "engine/search/near_best.h"
#include "engine/search/random.h"

#include <algorithm>
#include <cmath>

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
    Thought thought{.move = {}, .score = scorePerStone * position.margin(position.toMove()), .line = {}};
    if (!game.isOver()) {
        thought.move = detail::Random(seedIn(game, seed)).oneOf(game.legalMoves());
        thought.line = {*thought.move};
    }
    return thought;
}

/// On an engine of its own, so that nothing but the seed varies the move.
Thought playAtLevel(const Game& game, const detail::Level& level, int threads, const ThinkOptions& options)
{
    const SearchOptions search{.depth = level.depth, .nodes = level.nodes, .tolerance = level.tolerance};
    Engine engine({.rules = game.rules(),
                   .threads = threads,
                   .searchBytes = tableBytesFor(search),
                   .countsStores = !level.judgesPosition});
    return pickNearBest(engine, game, {.search = search}, options, level.noticedPercent);
}

/// Of any player with a rating but the top level. `chance` picks one of the two sights around a rating.
detail::Level levelOf(const Cpu& cpu, std::uint64_t chance)
{
    if (cpu.kind == Cpu::Kind::Level) {
        return detail::levelTable[std::max(cpu.strength, 1) - 1];
    }
    const int rating = std::clamp(cpu.strength, Cpu::minRating, Cpu::maxRating);
    const auto* above = std::ranges::lower_bound(detail::sights, rating, {}, &detail::Sight::rating);
    const auto* below = std::prev(above);
    const bool alert = detail::Random(~chance).below(above->rating - below->rating) < rating - below->rating;
    return (alert ? above : below)->level;
}

/// The large networks of Oware and Toguz play as well as the small ones with far less search.
detail::Level withLargeNetwork(detail::Level level)
{
    constexpr std::uint64_t fewestCountedNodes = 512;
    constexpr int depthOfFewer = 5;
    level.nodes /= 16;
    if (level.depth < SearchOptions::maxDepth) {
        --level.depth;
    } else if (level.nodes < fewestCountedNodes) {
        level.depth = depthOfFewer;
    }
    return level;
}

/// The levels were spaced in games with short moves or sown stores. Others need corrections to keep to them.
detail::Level suitedTo(const Rules& rules, detail::Level level)
{
    if (!rules.traits().hasRelays || rules.traits().sowsStore) {
        return level.judgesPosition && detail::tournamentGameOf(rules) ? withLargeNetwork(level) : level;
    }
    // Captures are larger, and the first level must be as blind to them.
    if (level.tolerance == detail::levelTable.front().tolerance) {
        level.tolerance *= 4;
    }
    // After a long relay a position says little, so a short search gains nothing from the evaluation.
    const bool relays = rules.sow().relay != Relay::Next && rules.mechanisms().harvest.count == 0;
    if (relays && level.nodes < detail::levelTable.back().nodes) {
        const bool shallow = level.depth < SearchOptions::maxDepth;
        level.depth = shallow ? 2 * level.depth : level.depth;
        level.nodes *= shallow ? 2 : 5;
        level.tolerance /= 2;
    }
    return level;
}

bool isTopLevel(const Cpu& cpu)
{
    return cpu.kind == Cpu::Kind::Level && cpu.strength >= Cpu::maxLevel;
}

bool seesOnlyStores(const Cpu& cpu)
{
    return !ratingOf(cpu) || (!isTopLevel(cpu) && !levelOf(cpu, 0).judgesPosition);
}

/// What earlier rounds have won lies in the pits and not in the stores: each open pit is worth a like share of
/// the stones in play.
double leadFromPits(const Position& position, Side own)
{
    if (position.carry != Carry::Pits && position.carry != Carry::Stones) {
        return 0;
    }
    int open = 0;
    int lead = 0;
    for (const Side row : {Side::South, Side::North}) {
        for (int index = 0; index < position.shape.pits; ++index) {
            if (const Cell pit = Cell::pit(row, index); !position.has(pit, Mark::Closed)) {
                ++open;
                lead += position.owner(pit) == own ? 1 : -1;
            }
        }
    }
    return static_cast<double>(position.stonesInPlay() * lead) / std::max(open, 1);
}

} // namespace

Thinker::Thinker() = default;
Thinker::~Thinker() = default;

Thought Thinker::think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    if (game.isOver() || cpu.kind == Cpu::Kind::Random) {
        return withoutLooking(game, options.seed);
    }
    if (cpu.kind == Cpu::Kind::Depth) {
        return playAtLevel(game, {.depth = cpu.strength}, options.threads, options);
    }
    if (isTopLevel(cpu)) {
        return atFullStrength(game, std::nullopt, options);
    }
    detail::Level level = suitedTo(game.rules(), levelOf(cpu, seedIn(game, options.seed)));
    if (isInOpening(game)) {
        level.tolerance = std::max(level.tolerance, detail::openingTolerance);
    }
    return playAtLevel(game, level, 1, options);
}

Thought Thinker::thinkFor(const Game& game, std::chrono::milliseconds time, const ThinkOptions& options)
{
    return game.isOver() ? withoutLooking(game, options.seed) : atFullStrength(game, time, options);
}

int Thinker::judge(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    return judgement(game, cpu, options).score;
}

bool Thinker::acceptsDraw(const Game& game, Side own, const Cpu& cpu, const ThinkOptions& options)
{
    const Position& position = game.position();
    const Thought thought = judgement(game, cpu, options);
    double stones = inStones(thought.score) * (position.toMove() == own ? 1 : -1);
    if (!thought.proven && seesOnlyStores(cpu)) {
        stones += leadFromPits(position, own);
    }
    return !winsWithMargin(game, own, static_cast<int>(std::lround(stones)));
}

Thought Thinker::judgement(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    if (game.isOver() || !ratingOf(cpu)) {
        return think(game, cpu, options);
    }
    if (isTopLevel(cpu)) {
        return atFullStrength(game, std::chrono::milliseconds(500), options);
    }
    detail::Level level = suitedTo(game.rules(), levelOf(cpu, 0));
    level.tolerance = 0;
    level.noticedPercent = 100;
    return playAtLevel(game, level, 1, options);
}

Thought Thinker::atFullStrength(const Game& game, std::optional<std::chrono::milliseconds> time,
                                const ThinkOptions& options)
{
    const std::scoped_lock turn(m_turn);
    EngineOptions wanted{
        .rules = game.rules(), .tablesFolder = options.tablesFolder, .threads = options.threads};
    // Without a solver the search has all the time, and the solver's memory.
    wanted.searchBytes *= game.rules().canRepeat() ? 4 : 1;
    if (!m_engine || m_engine->options() != wanted) {
        m_engine = std::make_unique<Engine>(wanted);
    }
    return pickNearBest(*m_engine, game, fullStrength(game, time, options.timeLimit), options);
}

Thought think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    return Thinker().think(game, cpu, options);
}

bool winsWithMargin(const Game& game, Side side, int stones)
{
    const auto [south, north] = game.position().sets;
    const int setsAhead = (south - north) * (side == Side::South ? 1 : -1);
    return setsAhead + std::clamp(stones / game.rules().end().margin, -1, 1) > 0;
}

} // namespace sowstone
