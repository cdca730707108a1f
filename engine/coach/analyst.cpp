#include "engine/coach/analyst.h"

#include "engine/solver/endgames.h"

#include <algorithm>

namespace sowstone {
namespace {

using namespace std::chrono_literals;

/// What follows a proven move is mostly in the solver's table already.
constexpr auto timeForMoveOfLine = 300ms;
/// For a solver without endgame tables, which cannot fill more in the time that it gets.
constexpr std::size_t modestMemory = std::size_t{64} << 20U;

SolveLimits within(std::chrono::milliseconds time, const std::stop_token& stop)
{
    return {.stop = stop, .deadline = std::chrono::steady_clock::now() + time};
}

/// Where positions repeat the solver reaches no further than the search, which proves endings itself.
bool isWorthSolving(const Rules& rules, std::chrono::milliseconds time)
{
    return time > 0ms && !rules.endsOnRepetition();
}

} // namespace

Effort Effort::persistence(const Rules& rules)
{
    // Only the games with endgame tables have a solver that a longer wait would reward.
    return {.searchNodes = 4 * study().searchNodes, .proofTime = hasEndgames(rules) ? 30'000ms : 0ms};
}

Analyst::Analyst(const Rules& rules, const std::filesystem::path& tablesFolder)
    : m_searcher(rules), m_solver(rules, {.memory = hasEndgames(rules) ? SolverOptions().memory : modestMemory,
                                          .tablesFolder = tablesFolder})
{
}

std::vector<MoveValue> Analyst::valueMoves(const Game& game, Effort effort, const std::stop_token& stop)
{
    const SearchResult estimate = m_searcher.search(
        game, {.nodes = effort.searchNodes, .stop = stop, .tolerance = SearchOptions::everyMove});
    if (estimate.proven || game.isOver() || !isWorthSolving(game.rules(), effort.proofTime)) {
        return estimate.moves;
    }
    const auto solutions = m_solver.solveEachMove(game, within(effort.proofTime, stop));
    if (!solutions) {
        return estimate.moves;
    }
    std::vector<MoveValue> values = estimate.moves;
    for (MoveValue& value : values) {
        const auto solution = std::ranges::find(*solutions, std::optional(value.move), &Solution::move);
        value = {.move = value.move,
                 .score = solution->margin * scorePerStone,
                 .proven = true,
                 .line = {value.move}};
    }
    std::ranges::stable_sort(values, std::greater(), &MoveValue::score);
    values.front().line = provenLine(game, values.front().move, stop);
    return values;
}

MoveValue Analyst::bestMove(const Game& game, Effort effort, const std::stop_token& stop)
{
    if (const auto solution = prove(game, effort.proofTime, stop); solution && solution->move) {
        return {.move = *solution->move,
                .score = solution->margin * scorePerStone,
                .proven = true,
                .line = provenLine(game, *solution->move, stop)};
    }
    const SearchResult estimate = m_searcher.search(game, {.nodes = effort.searchNodes, .stop = stop});
    MoveValue best = estimate.moves.at(0);
    best.proven = estimate.proven;
    return best;
}

std::optional<Solution> Analyst::prove(const Game& game, std::chrono::milliseconds time,
                                       const std::stop_token& stop)
{
    if (!isWorthSolving(game.rules(), time)) {
        return std::nullopt;
    }
    const auto solution = m_solver.solve(game, within(time, stop));
    return solution ? std::optional(*solution) : std::nullopt;
}

std::vector<Cell> Analyst::provenLine(Game game, Cell move, const std::stop_token& stop)
{
    constexpr int turnsShown = 3;
    std::vector<Cell> line;
    int turns = 0;
    for (std::optional next = move; next && game.play(*next);) {
        line.push_back(*next);
        turns += game.position().toMove() != next->side() ? 1 : 0;
        const auto solution = turns < turnsShown ? prove(game, timeForMoveOfLine, stop) : std::nullopt;
        next = solution ? solution->move : std::nullopt;
    }
    return line;
}

} // namespace sowstone
