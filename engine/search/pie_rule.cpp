// The part of `Engine` that weighs the swap of the pie rule.

#include "engine/search/deepening.h"
#include "engine/search/engine.h"
#include "engine/search/machine_tree.h"
#include "engine/search/split_search.h"

namespace sowstone {

/// A swap leaves the opponent to play this very position, so its value needs that of every sowing.
Answer Engine::goWithSwap(const Game& game, const Limits& limits)
{
    const std::vector<Move> wanted = detail::movesAmong(game.legalMoves(), limits.search.moves);
    Limits ofAll = limits;
    if (!std::exchange(ofAll.search.moves, {}).empty()) {
        ofAll.search.tolerance = SearchOptions::everyMove;
        ofAll.search.onProgress = {};
    }
    Answer answer = goInRound(game, ofAll);
    if (answer.moves.empty()) {
        return answer;
    }
    MoveValue swap{Move::swap(), -answer.moves.front().score, answer.proven, {Move::swap()}};
    // Plain minimax counts the swap among its moves, and so sees one sowing less after it.
    if (m_options.countsStores && limits.search.depth <= 1) {
        swap.score = -detail::MachineTree(game.rules(), {}).guess(game.position());
        swap.proven = false;
    } else if (m_options.countsStores) {
        const Answer nearer = goInRound(game, detail::shareOf(limits, 1));
        swap.score = -nearer.moves.front().score;
        swap.proven = nearer.proven;
        answer.nodes += nearer.nodes;
    }
    answer.proven = answer.proven && swap.proven;
    answer.moves.push_back(swap);
    std::erase_if(answer.moves,
                  [&](const MoveValue& value) { return std::ranges::count(wanted, value.move) == 0; });
    detail::rank(answer.moves, limits.search.tolerance);
    return answer;
}

/// A strong opening would only be taken over, so each is judged after the opponent's choice.
/// `lines` counts the openings that branch off on the way to this position.
Answer Engine::goBeforeSwap(const Game& game, const Limits& limits, std::size_t lines)
{
    // Under some rules a first turn can be played in millions of ways.
    constexpr std::size_t mostLines = 1000;
    if (limits.search.depth <= 1 || lines > mostLines) {
        return goInRound(game, limits); // that choice is beyond its sight
    }
    const std::vector<Move> moves = detail::movesAmong(game.legalMoves(), limits.search.moves);
    Limits share = detail::shareOf(limits, static_cast<int>(moves.size()));
    Answer answer{{.moves = {}, .proven = true, .depth = limits.search.depth}, true};
    for (const Move& move : moves) {
        Game next = game;
        std::ignore = next.play(move);
        MoveValue value{move,
                        scorePerStone * detail::Margins(game.rules()).final(next.position(), Side::South),
                        true,
                        {move}};
        if (!next.isOver()) {
            // The selective search sees a turn through to its end.
            const bool isFree = !m_options.countsStores && next.position().mover == Side::South;
            share.search.depth = limits.search.depth - (isFree ? 0 : 1);
            const bool goesOn = next.position().swapOpen && next.position().mover == Side::South;
            const Answer reply = goesOn ? goBeforeSwap(next, share, lines * moves.size()) : go(next, share);
            if (reply.moves.empty()) {
                return {};
            }
            const MoveValue& best = reply.moves.front();
            value.score = next.position().mover == Side::South ? best.score : -best.score;
            value.proven = reply.proven;
            value.line.insert(value.line.end(), best.line.begin(), best.line.end());
            answer.nodes += reply.nodes;
            answer.depth = std::min(answer.depth, reply.depth + 1);
            answer.fromBook = answer.fromBook && reply.fromBook;
        }
        answer.proven = answer.proven && value.proven;
        answer.moves.push_back(value);
    }
    detail::Random(seedIn(game, limits.search.seed)).shuffle(answer.moves);
    detail::rank(answer.moves, limits.search.tolerance);
    return answer;
}

} // namespace sowstone
