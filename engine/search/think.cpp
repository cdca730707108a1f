#include "engine/search/think.h"

#include "engine/search/evaluation.h"
#include "engine/search/levels.h"
#include "engine/search/near_best.h"
#include "engine/search/profiles.h"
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
Thought playWith(const Game& game, const detail::Profile& profile, int threads, const ThinkOptions& options,
                 const std::optional<Evaluation>& evaluation = {})
{
    const SearchOptions search{.depth = profile.depth, .nodes = profile.nodes, .tolerance = profile.tolerance};
    Engine engine({.rules = game.rules(),
                   .threads = threads,
                   .searchBytes = tableBytesFor(search),
                   .countsStores = !profile.judgesPosition,
                   .evaluation = evaluation});
    return pickNearBest(engine, game, {.search = search}, options);
}

bool isOnLadder(const Cpu& cpu)
{
    return cpu.kind == Cpu::Kind::Level || cpu.kind == Cpu::Kind::Rating;
}

int stepOf(const Cpu& cpu, const Rules& rules, std::uint64_t chance)
{
    return cpu.kind == Cpu::Kind::Level ? detail::stepOfLevel(cpu.strength)
                                        : Ladder::of(rules).stepFor(cpu.strength, chance);
}

/// How a player below the top level looks at a position, when it makes no deliberate error.
detail::Profile judgingProfileOf(const Cpu& cpu, const Rules& rules)
{
    detail::Profile profile = detail::profiles.at(stepOf(cpu, rules, 0) / detail::stepsPerProfile);
    profile.tolerance = 0;
    return profile;
}

bool isTopLevel(const Cpu& cpu)
{
    return cpu.kind == Cpu::Kind::Level && cpu.strength >= Cpu::maxLevel;
}

bool seesOnlyStores(const Cpu& cpu, const Rules& rules)
{
    return !isOnLadder(cpu) || (!isTopLevel(cpu) && !judgingProfileOf(cpu, rules).judgesPosition);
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

Thought detail::playAtStep(const Game& game, int step, const ThinkOptions& options,
                           const std::optional<Evaluation>& evaluation)
{
    Random random(seedIn(game, options.seed) + 1);
    Profile profile = profiles.at((step + random.below(stepsPerProfile)) / stepsPerProfile);
    if (random.below(100) >= profile.attentivePercent) {
        return withoutLooking(game, options.seed);
    }
    if (isInOpening(game)) {
        profile.tolerance = std::max(profile.tolerance, openingTolerance);
    }
    return playWith(game, profile, 1, options, evaluation);
}

Thinker::Thinker() = default;
Thinker::~Thinker() = default;

Thought Thinker::think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    if (game.isOver() || cpu.kind == Cpu::Kind::Random) {
        return withoutLooking(game, options.seed);
    }
    if (cpu.kind == Cpu::Kind::Depth) {
        return playWith(game, {.depth = cpu.strength}, options.threads, options);
    }
    if (isTopLevel(cpu)) {
        return atFullStrength(game, std::nullopt, options);
    }
    return detail::playAtStep(game, stepOf(cpu, game.rules(), ~seedIn(game, options.seed)), options);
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
    if (!thought.proven && seesOnlyStores(cpu, game.rules())) {
        stones += leadFromPits(position, own);
    }
    return !winsWithMargin(game, own, static_cast<int>(std::lround(stones)));
}

Thought Thinker::judgement(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    if (game.isOver() || !isOnLadder(cpu)) {
        return think(game, cpu, options);
    }
    if (isTopLevel(cpu)) {
        return atFullStrength(game, std::chrono::milliseconds(500), options);
    }
    return playWith(game, judgingProfileOf(cpu, game.rules()), 1, options);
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
