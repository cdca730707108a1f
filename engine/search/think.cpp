#include "engine/search/think.h"

#include <algorithm>
#include <limits>
#include <random>

namespace sowstone {
namespace {

int alphaBeta(const Rules& rules, const Position& position, Side side, int depth, int alpha, int beta,
              const std::stop_token& stop)
{
    if (depth == 0 || position.isOver() || stop.stop_requested()) {
        return position.margin(side);
    }
    const bool maximizing = position.toMove() == side;
    for (const Cell pit : legalMoves(rules, position)) {
        const int value = alphaBeta(rules, play(rules, position, pit), side, depth - 1, alpha, beta, stop);
        (maximizing ? alpha : beta) = maximizing ? std::max(alpha, value) : std::min(beta, value);
        if (alpha >= beta) {
            break;
        }
    }
    return maximizing ? alpha : beta;
}

} // namespace

Thought think(const Game& game, const Cpu& cpu, const ThinkOptions& options)
{
    std::vector<Cell> moves;
    for (const Cell pit : game.legalMoves()) {
        moves.push_back(pit);
    }
    std::ranges::shuffle(moves, std::mt19937_64(options.seed));
    Thought best;
    best.depth = std::max(cpu.strength, 1);
    for (const Cell pit : moves) {
        const int score =
            100 * alphaBeta(game.rules(), play(game.rules(), game.position(), pit), game.position().toMove(),
                            best.depth - 1, -maxStones, maxStones, options.stop);
        if (!best.move || (score > best.score && cpu.kind != Cpu::Kind::Random)) {
            best.move = pit;
            best.score = score;
            best.line = {pit};
        }
    }
    return best;
}

} // namespace sowstone
