#pragma once
// Iterative deepening at the root of a search, on any number of threads.

#include "engine/search/alpha_beta.h"
#include "engine/search/random.h"

#include <atomic>
#include <system_error>
#include <thread>

namespace sowstone::detail {

/// Those of `legal` that are wanted, or else all.
inline std::vector<Move> movesAmong(const std::vector<Move>& legal, const std::vector<Move>& wanted)
{
    std::vector<Move> moves;
    std::ranges::copy_if(legal, std::back_inserter(moves),
                         [&](const Move& move) { return std::ranges::find(wanted, move) != wanted.end(); });
    return moves.empty() ? legal : moves;
}

/// Values the moves at one depth, as far as the limits allow.
template<GameTree Tree>
SearchResult iterate(AlphaBeta<Tree>& tree, const std::vector<Move>& moves, int depth, int tolerance)
{
    SearchResult result{.moves = {}, .proven = true, .depth = depth};
    int floor = -infiniteScore; // a move must score above this to be listed
    for (const Move& move : moves) {
        const bool scouts = !result.moves.empty() && tolerance < SearchOptions::everyMove;
        Value value = tree.valueOf(Tree::moveOf(move), depth, {floor, scouts ? floor + 1 : infiniteScore});
        if (scouts && value.score > floor && !tree.isStopped()) {
            value = tree.valueOf(Tree::moveOf(move), depth, {floor, infiniteScore});
        }
        if (tree.isStopped()) {
            break;
        }
        result.proven = result.proven && value.proven;
        if (value.score > floor) {
            MoveValue valued{.move = move, .score = value.score, .proven = value.proven, .line = {move}};
            valued.line.insert(valued.line.end(), tree.continuation().begin(), tree.continuation().end());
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

template<GameTree Tree>
SearchResult deepen(AlphaBeta<Tree>& tree, std::vector<Move> moves, const SearchOptions& options)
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

/// Searches the present round from its present position, and never a swap.
template<GameTree Tree>
SearchResult searchTree(const Tree& tree, const Game& game, Horizon horizon, SearchTable& table,
                        const SearchOptions& options)
{
    if (game.isOver()) {
        return {};
    }
    WalkLimits limits{.nodes = options.nodes, .deadline = {}, .stop = options.stop};
    if (options.time) {
        limits.deadline = std::chrono::steady_clock::now() + *options.time;
    }
    table.beginSearch();

    const auto path = game.through(game.ply());
    std::vector<Move> sowings = game.legalMoves();
    std::erase(sowings, Move::swap());
    const auto shuffledMoves = [&](std::uint64_t seed) {
        std::vector<Move> moves = movesAmong(sowings, options.moves);
        Random(seed ^ game.position().hash()).shuffle(moves);
        return moves;
    };

    // Helpers search the same position in another order, and help only by what they leave in the table.
    std::atomic<std::uint64_t> helpersNodes = 0;
    // A tree has caches, so each helper's is copied before this thread uses the original.
    const auto help = [&](const std::stop_token& stop, int number, const Tree& own) {
        try {
            AlphaBeta walk(own, path, horizon, table, {limits.nodes, limits.deadline, stop});
            helpersNodes += deepen(walk, shuffledMoves(options.seed + number), {.depth = options.depth}).nodes;
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the search needs no helper
        }
    };
    std::vector<std::jthread> helpers;
    for (int number = 1; number < options.threads; ++number) {
        try {
            helpers.emplace_back(help, number, tree);
        } catch (const std::exception&) {
            break; // the system has no more threads, or no more memory, to give
        }
    }

    AlphaBeta walk(tree, path, horizon, table, limits);
    SearchResult result = deepen(walk, shuffledMoves(options.seed), options);
    std::ranges::for_each(helpers, &std::jthread::request_stop);
    helpers.clear();
    result.nodes += helpersNodes;
    return result;
}

} // namespace sowstone::detail
