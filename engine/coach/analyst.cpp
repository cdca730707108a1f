#include "engine/coach/analyst.h"

#include "engine/search/engine.h"
#include "engine/solver/endgames.h"

#include <algorithm>

namespace sowstone {
namespace {

using namespace std::chrono_literals;

/// What follows a proven move is mostly in the solver's table already.
constexpr Effort proofsAlone{0, 300ms};
/// To the end of the mover's next turn.
constexpr std::size_t turnsOfProvenLine = 3;

/// Where positions repeat the solver reaches no further than the search, which proves endings itself, and a
/// look at the tables takes no time.
std::optional<std::chrono::milliseconds> timeForSolver(const Rules& rules, std::chrono::milliseconds time)
{
    if (detail::owareToguzGameOf(rules)) {
        return 0ms;
    }
    const bool solvable = rules.rounds().count == 1 && !rules.canRepeat();
    return time > 0ms && solvable ? std::optional(time) : std::nullopt;
}

/// To the engine, no nodes would mean no search.
std::uint64_t nodesOf(Effort effort)
{
    return std::max<std::uint64_t>(effort.searchNodes, 1);
}

} // namespace

Effort Effort::persistence(const Rules& rules)
{
    // Only Kalah and its kin have a solver that a longer wait would reward.
    return {.searchNodes = 4 * study().searchNodes,
            .proofTime = std::chrono::seconds(playsPerfectlyWithEndgames(rules) ? 30 : 0)};
}

Analyst::Analyst(const Rules& rules, const std::filesystem::path& tablesFolder)
    : m_engine(std::make_unique<Engine>(EngineOptions{.rules = rules, .tablesFolder = tablesFolder}))
{
}

Analyst::Analyst(Analyst&& other) noexcept = default;
Analyst& Analyst::operator=(Analyst&& other) noexcept = default;
Analyst::~Analyst() = default;

std::vector<MoveValue> Analyst::valueMoves(const Game& game, Effort effort, const std::stop_token& stop)
{
    // The search goes first, since its estimates put equal moves in order.
    return analyse(game,
                   {.nodesBeforeProof = nodesOf(effort),
                    .proofTime = timeForSolver(game.rules(), effort.proofTime),
                    .search = {.nodes = nodesOf(effort), .stop = stop, .tolerance = SearchOptions::everyMove},
                    .seeksForcedWin = true});
}

std::vector<MoveValue> Analyst::compareMoves(const Game& game, std::vector<Move> moves, std::uint64_t nodes,
                                             const std::stop_token& stop)
{
    return analyse(game, {.proofTime = timeForSolver(game.rules(), 0ms),
                          .search = {.nodes = nodesOf({nodes, 0ms}),
                                     .stop = stop,
                                     .tolerance = SearchOptions::everyMove,
                                     .moves = std::move(moves)},
                          .seeksForcedWin = true});
}

MoveValue Analyst::bestMove(const Game& game, Effort effort, const std::stop_token& stop)
{
    return analyse(game, {.proofTime = timeForSolver(game.rules(), effort.proofTime),
                          .search = {.nodes = nodesOf(effort), .stop = stop},
                          .seeksForcedWin = true})
        .at(0);
}

std::vector<Move> Analyst::lineFrom(Game game, const Move& first, std::size_t turns, Effort effort,
                                    const std::stop_token& stop)
{
    const auto round = game.position().round;
    std::vector<Move> line;
    for (Move next = first; game.play(next);) {
        line.push_back(next);
        turns -= game.position().toMove() != next.side() ? 1 : 0;
        if (turns == 0 || game.isOver() || game.position().round != round || stop.stop_requested()) {
            break;
        }
        const auto solution = effort.proofTime > 0ms ? prove(game, effort.proofTime, stop) : std::nullopt;
        if (solution && solution->move) {
            next = *solution->move;
        } else if (effort.searchNodes > 0) {
            next = bestMove(game, {effort.searchNodes, 0ms}, stop).move;
        } else {
            break;
        }
    }
    return line;
}

std::optional<Solution> Analyst::prove(const Game& game, std::chrono::milliseconds time,
                                       const std::stop_token& stop)
{
    const Limits limits{.proofTime = timeForSolver(game.rules(), time), .search = {.nodes = 0, .stop = stop}};
    if (limits.proofTime && game.isOver()) {
        return Solution{.margin = detail::Margins(game.rules()).secured(game.position())};
    }
    const Answer answer = game.position().together ? Answer() : m_engine->go(game, limits);
    if (!answer.proven) {
        return std::nullopt;
    }
    const MoveValue& best = answer.moves.front();
    return Solution{.margin = best.score / scorePerStone,
                    .move = best.move,
                    .nodes = answer.nodes,
                    .fromBook = answer.fromBook};
}

std::vector<MoveValue> Analyst::analyse(const Game& game, const Limits& limits)
{
    Answer answer = m_engine->go(game, limits);
    if (answer.proven && answer.depth == 0) {
        // The solver gives a move alone.
        MoveValue& best = answer.moves.front();
        best.line = lineFrom(game, best.move, turnsOfProvenLine, proofsAlone, limits.search.stop);
    } else if (limits.search.tolerance == 0 && !answer.moves.empty()) {
        // An exact value is no proof that the move is best.
        answer.moves.front().proven = answer.proven;
    }
    return std::move(answer.moves);
}

} // namespace sowstone
