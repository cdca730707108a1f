#include "engine/search/search.h"

#include "engine/search/alpha_beta.h"
#include "engine/search/random.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace sowstone {
namespace {

using detail::AlphaBeta;
using detail::infiniteScore;
using detail::Value;

std::vector<Cell> shuffledMoves(const Game& game, std::uint64_t seed)
{
    std::vector<Cell> moves;
    for (const Cell move : game.legalMoves()) {
        moves.push_back(move);
    }
    detail::Random(seed ^ game.position().hash()).shuffle(moves);
    return moves;
}

/// Values the moves at one depth, as far as the limits allow.
SearchResult iterate(AlphaBeta& tree, std::span<const Cell> moves, int depth, int tolerance)
{
    SearchResult result{.moves = {}, .proven = true, .depth = depth};
    int floor = -infiniteScore; // a move must score above this to be listed
    for (const Cell move : moves) {
        const bool scouts = !result.moves.empty() && tolerance < SearchOptions::everyMove;
        Value value = tree.valueOf(move, depth, {floor, scouts ? floor + 1 : infiniteScore});
        if (scouts && value.score > floor && !tree.isStopped()) {
            value = tree.valueOf(move, depth, {floor, infiniteScore});
        }
        if (tree.isStopped()) {
            break;
        }
        result.proven = result.proven && value.proven;
        if (value.score > floor) {
            MoveValue valued{
                .move = move, .score = value.score, .proven = value.proven, .line = tree.continuation()};
            valued.line.insert(valued.line.begin(), move);
            const auto place =
                std::ranges::upper_bound(result.moves, value.score, std::greater(), &MoveValue::score);
            result.moves.insert(place, std::move(valued));
            floor = std::max(floor, tolerance > 0 ? value.score - tolerance - 1 : value.score);
        }
    }
    while (result.moves.size() > 1 && result.moves.back().score <= floor) {
        result.moves.pop_back();
    }
    return result;
}

SearchResult deepen(AlphaBeta& tree, std::vector<Cell> moves, const SearchOptions& options)
{
    const int tolerance = std::clamp(options.tolerance, 0, SearchOptions::everyMove);
    const int lastDepth = std::clamp(options.depth, 1, SearchOptions::maxDepth);
    SearchResult result;
    while (result.depth < lastDepth && !result.proven && !tree.isStopped()) {
        SearchResult deeper = iterate(tree, moves, result.depth + 1, tolerance);
        if (!tree.isStopped()) {
            result = std::move(deeper);
        } else if (tolerance == 0 && !deeper.moves.empty()) {
            // The best move so far was tried first, so whatever an unfinished iteration prefers has beaten it.
            result.moves = std::move(deeper.moves);
        }
        result.nodes = tree.nodes();
        const auto best = std::ranges::find(moves, result.moves.front().move);
        std::rotate(moves.begin(), best, best + 1);
        if (options.onProgress && !tree.isStopped()) {
            options.onProgress(result);
        }
    }
    return result;
}

} // namespace

Searcher::Searcher(const Rules& rules, std::size_t tableBytes)
    : Searcher(Evaluation::fitted(rules), Horizon::Selective, tableBytes)
{
}

Searcher::Searcher(Evaluation evaluation, Horizon horizon, std::size_t tableBytes)
    : m_evaluation(evaluation), m_horizon(horizon), m_table(std::make_unique<detail::SearchTable>(tableBytes))
{
}

Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::forget()
{
    m_table->forget();
}

void Searcher::claimMemory()
{
    m_table->claimMemory();
}

SearchResult Searcher::search(const Game& game, const SearchOptions& options)
{
    if (game.isOver()) {
        return {};
    }
    detail::WalkLimits limits{.nodes = options.nodes, .deadline = {}, .stop = options.stop};
    if (options.time) {
        limits.deadline = std::chrono::steady_clock::now() + *options.time;
    }
    m_table->beginSearch();

    // Helpers search the same position in another order, and help only by what they leave in the table.
    std::atomic<std::uint64_t> helpersNodes = 0;
    const auto help = [&](const std::stop_token& stop, int number) {
        AlphaBeta tree(game, m_evaluation, m_horizon, *m_table, {limits.nodes, limits.deadline, stop});
        helpersNodes +=
            deepen(tree, shuffledMoves(game, options.seed + number), {.depth = options.depth}).nodes;
    };
    std::vector<std::jthread> helpers;
    for (int number = 1; number < options.threads; ++number) {
        helpers.emplace_back(help, number);
    }

    AlphaBeta tree(game, m_evaluation, m_horizon, *m_table, limits);
    SearchResult result = deepen(tree, shuffledMoves(game, options.seed), options);
    std::ranges::for_each(helpers, &std::jthread::request_stop);
    helpers.clear();
    result.nodes += helpersNodes;
    return result;
}

} // namespace sowstone
