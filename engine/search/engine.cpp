#include "engine/search/engine.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sowstone {
namespace {

using namespace std::chrono_literals;
using detail::glanceNodes;
using detail::withMargin;
using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// A proof is worth a wait. This leaves a busy machine some room within the promised three seconds.
constexpr milliseconds timeToProve = 2850ms;
/// Without a proof in sight, twice the time would add little but waiting.
constexpr milliseconds timeToSearch = 500ms;

/// The solver leaves one part in this many of the time for the search to fall back on.
constexpr int fallbackShare = 8;

/// More would save the proofs of a game next to nothing; docs/development/solver.md has the figures.
constexpr std::size_t bytesForProofs = std::size_t{64} << 20U;

/// Whether the solver has a fair chance. With its tables it manages a full board of 48 stones in `timeToProve`,
/// and about two stones more for each doubling of the time.
bool worthSolving(const Game& game, milliseconds time)
{
    const double doublings = std::log2((static_cast<double>(time.count()) + 1) / timeToProve.count());
    return detail::packedGameOf(game.rules()) && game.position().stonesInPlay() <= 48 + (2 * doublings);
}

/// Best first. Equal moves keep the order of `estimates`, which prefers the one that looks best.
std::vector<MoveValue> ranked(std::span<const Solution> solutions, std::span<const MoveValue> estimates)
{
    std::vector<MoveValue> values;
    for (const Solution& solution : solutions) {
        values.push_back(withMargin(*solution.move, solution.margin, true));
    }
    std::ranges::stable_sort(values, {}, [estimates](const MoveValue& value) {
        return std::pair(-value.score, std::ranges::find(estimates, value.move, &MoveValue::move));
    });
    return values;
}

} // namespace

Limits fullStrength(const Game& game, std::optional<milliseconds> time, std::optional<milliseconds> most)
{
    const milliseconds toProve = std::min(time.value_or(timeToProve), most.value_or(milliseconds::max()));
    const bool solves = worthSolving(game, toProve);
    Limits limits{
        .search = {.time = solves ? toProve
                                  : std::min(time.value_or(timeToSearch), most.value_or(milliseconds::max()))},
        .seeksForcedWin = true};
    if (game.legalMoves().size() == 1) {
        limits.search.nodes = glanceNodes;
    }
    if (detail::owareToguzGameOf(game.rules())) {
        limits.proofTime = 0ms;
        limits.search.forResult = true;
    } else if (detail::packedGameOf(game.rules())) {
        limits.nodesBeforeProof = glanceNodes;
        limits.proofTime = solves ? toProve - (toProve / fallbackShare) : 0ms;
    }
    return limits;
}

Engine::Engine(EngineOptions options)
    : m_options(std::move(options)),
      m_searcher(m_options.countsStores ? Searcher(Evaluation(), Horizon::Even, m_options.searchBytes)
                                        : Searcher(m_options.evaluation ? *m_options.evaluation
                                                                        : Evaluation::fitted(m_options.rules),
                                                   Horizon::Selective, m_options.searchBytes)),
      m_solver(m_options.rules, {.threads = m_options.threads,
                                 .tablesFolder = m_options.tablesFolder,
                                 .transpositionBytes = bytesForProofs}),
      m_owareToguz(m_options.rules, m_options.tablesFolder)
{
    const auto tables = m_options.tablesFolder.empty() ? std::nullopt : detail::tableGameOf(m_options.rules);
    if (const auto* index = tables ? std::get_if<detail::GeneralIndex>(&*tables) : nullptr) {
        m_endings.emplace(m_options.tablesFolder, detail::GeneralLayers(*index));
    }
}

Answer Engine::go(const Game& game, const Limits& limits)
{
    const Position& position = game.position();
    if (position.shape != m_options.rules.shape()) {
        throw std::invalid_argument("The position is not on the board of the engine's rules");
    }
    if (position.isOver()) {
        return {};
    }
    if (!m_options.countsStores && !m_options.evaluation && m_searcher.evaluation().isBare()) {
        if (const Evaluation learned = Evaluation::fitted(m_options.rules); !learned.isBare()) {
            m_searcher = Searcher(learned, Horizon::Selective, m_options.searchBytes);
        }
    }

    Answer answer = position.together               ? goTogether(game, limits)
                    : !position.swapOpen            ? goWithEndings(game, limits)
                    : position.mover == Side::South ? goBeforeSwap(game, limits)
                                                    : goWithSwap(game, limits);
    if (!detail::isInLastRound(game)) {
        answer.proven = false;
        std::ranges::for_each(answer.moves, [](MoveValue& value) { value.proven = false; });
    }
    return answer;
}

Answer Engine::goInRound(const Game& game, const Limits& limits)
{
    Answer answer;
    const Deadline deadline =
        limits.search.time ? Deadline(steady_clock::now() + *limits.search.time) : Deadline();
    if (limits.proofTime && detail::owareToguzGameOf(game.rules())) {
        SearchOptions options = limits.search;
        options.threads = m_options.threads;
        return m_owareToguz.go(game, options, m_searcher);
    }
    const auto isTooLate = [&] {
        return limits.search.stop.stop_requested() || (deadline && steady_clock::now() >= *deadline);
    };

    SearchOptions options = limits.search;
    if (limits.nodesBeforeProof > 0) {
        options.nodes = std::min(limits.nodesBeforeProof, limits.search.nodes);
        options.threads = 1;
        search(game, options, deadline, answer);
    }
    const auto known = limits.proofTime && !answer.proven && options.moves.empty()
                           ? prove(game, limits, deadline, answer)
                           : std::nullopt;
    if (!answer.proven && limits.search.nodes > limits.nodesBeforeProof &&
        (answer.moves.empty() || !isTooLate())) {
        options.nodes = limits.search.nodes;
        options.threads = m_options.threads;
        search(game, options, deadline, answer);
    }
    if (known && known->move && !answer.proven && !answer.moves.empty() &&
        scorePerStone * known->atLeast > answer.moves.front().score) {
        // The solver has made sure of more than the search hopes for.
        answer.moves = {withMargin(*known->move, known->atLeast, false)};
        answer.depth = 0;
    }
    return answer;
}

/// A second search starts from depth 1 again, and counts only once it has caught up with the first.
void Engine::search(const Game& game, SearchOptions options, Deadline deadline, Answer& answer)
{
    if (deadline) {
        options.time = std::chrono::round<milliseconds>(*deadline - steady_clock::now());
    }
    if (options.onProgress) {
        options.onProgress = [report = options.onProgress, &answer](SearchResult soFar) {
            if (soFar.depth > answer.depth || soFar.proven) {
                soFar.nodes += answer.nodes;
                report(soFar);
            }
        };
    }
    SearchResult result =
        m_searcher.search(game, options, {.general = m_endings ? &m_endings->layers() : nullptr});
    answer.nodes += result.nodes;
    if (result.depth >= answer.depth || result.proven) {
        answer.moves = std::move(result.moves);
        answer.proven = result.proven;
        answer.depth = result.depth;
    }
}

std::optional<SolveProgress> Engine::prove(const Game& game, const Limits& limits, Deadline deadline,
                                           Answer& answer)
{
    const steady_clock::time_point own = steady_clock::now() + *limits.proofTime;
    const SolveLimits within{.stop = limits.search.stop, .deadline = std::min(own, deadline.value_or(own))};
    const bool eachMove = limits.search.tolerance > 0;
    const auto solutions =
        eachMove ? m_solver.solveEachMove(game, within)
                 : m_solver.solve(game, within).map([](const Solution& best) { return std::vector{best}; });
    if (!solutions) {
        answer.nodes += solutions.error().known.nodes;
        return eachMove ? std::nullopt : std::optional(solutions.error().known);
    }
    for (const Solution& solution : *solutions) {
        answer.nodes += solution.nodes;
    }
    answer.moves = ranked(*solutions, answer.moves);
    std::erase_if(answer.moves, [least = answer.moves.front().score - limits.search.tolerance](
                                    const MoveValue& value) { return value.score < least; });
    answer.proven = true;
    answer.depth = 0;
    answer.fromBook = std::ranges::all_of(*solutions, &Solution::fromBook);
    return std::nullopt;
}

} // namespace sowstone
