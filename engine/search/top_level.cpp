#include "engine/search/top_level.h"

#include "engine/search/near_best.h"
#include "engine/solver/endgames.h"

#include <algorithm>
#include <cmath>

namespace sowstone::detail {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// A proof is worth a wait. This leaves a busy machine some room within the promised three seconds.
constexpr milliseconds timeToProve = 2850ms;
/// Without a proof in sight, twice the time would add little but waiting.
constexpr milliseconds timeToSearch = 500ms;

/// The solver leaves one part in this many of the time for the search to fall back on.
constexpr int fallbackShare = 8;
/// A few milliseconds' work, for a sound move to answer a stop with.
constexpr std::uint64_t glanceNodes = 20'000;

/// Whether the solver has a fair chance. With its tables it manages a full board of 48 stones in `timeToProve`,
/// and about two stones more for each doubling of the time.
bool worthSolving(const Game& game, milliseconds time)
{
    const double doublings = std::log2(static_cast<double>(time.count() + 1) / timeToProve.count());
    return hasEndgames(game.rules()) && game.position().stonesInPlay() <= 48 + (2 * doublings);
}

} // namespace

Thought TopLevel::think(const Game& game, std::optional<milliseconds> time, const ThinkOptions& options)
{
    const Clock::time_point start = Clock::now();
    prepare({.rules = game.rules(), .tablesFolder = options.tablesFolder, .threads = options.threads});
    const auto allowed = [&](milliseconds own) {
        return std::min(time.value_or(own), options.timeLimit.value_or(milliseconds::max()));
    };
    return worthSolving(game, allowed(timeToProve)) ? solveOrSearch(game, start + allowed(timeToProve), options)
                                                    : search(game, start + allowed(timeToSearch), options);
}

void TopLevel::prepare(const Setup& setup)
{
    if (m_setup != setup) {
        m_searcher.emplace(setup.rules);
        m_solver.emplace(setup.rules,
                         SolverOptions{.threads = setup.threads, .tablesFolder = setup.tablesFolder});
        m_setup = setup;
    }
}

Thought TopLevel::solveOrSearch(const Game& game, Clock::time_point deadline, const ThinkOptions& options)
{
    const Clock::duration time = deadline - Clock::now();
    Thought glance = pickNearBest(*m_searcher, game, {.nodes = glanceNodes}, options);
    if (glance.proven) {
        return glance;
    }
    const auto solved =
        m_solver->solve(game, {.stop = options.stop, .deadline = deadline - (time / fallbackShare)});
    if (solved) {
        return {.move = solved->move,
                .score = scorePerStone * solved->margin,
                .proven = true,
                .nodes = glance.nodes + solved->nodes,
                .line = {*solved->move}};
    }
    const SolveProgress& known = solved.error().known;
    Thought thought = options.stop.stop_requested() ? glance : search(game, deadline, options);
    thought.nodes += known.nodes;
    if (known.move && scorePerStone * known.atLeast > thought.score) {
        // The solver has made sure of more than the search hopes for.
        return {.move = known.move,
                .score = scorePerStone * known.atLeast,
                .nodes = thought.nodes,
                .line = {*known.move}};
    }
    return thought;
}

Thought TopLevel::search(const Game& game, Clock::time_point deadline, const ThinkOptions& options)
{
    SearchOptions limits{.time = std::chrono::round<milliseconds>(deadline - Clock::now()),
                         .threads = options.threads};
    if (game.legalMoves().size() == 1) {
        limits.nodes = glanceNodes;
    }
    return pickNearBest(*m_searcher, game, limits, options);
}

} // namespace sowstone::detail
