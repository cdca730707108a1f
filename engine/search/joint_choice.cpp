// The part of `Engine` that chooses while the opponent does too.

#include "engine/search/deepening.h"
#include "engine/search/engine.h"
#include "engine/search/matrix_game.h"
#include "engine/search/split_search.h"

#include <cmath>

namespace sowstone {
namespace {

/// The positions whose mean value is that of one pair of choices.
std::vector<Position> outcomesOf(const Rules& rules, Position position, const Move& own, const Move& other)
{
    position.secret = static_cast<std::uint8_t>(other.pit.index() + 1);
    rules.machine().playTogether(position, own.pit, nullptr);
    if (!std::exchange(position.together, false)) {
        return {position};
    }
    // To choose again is about as good as an even chance of moving first.
    Position turned = position;
    turned.mover = opponent(position.mover);
    return {position, turned};
}

} // namespace

/// It never reads what the opponent has chosen. Each move is worth what it brings against the opponent's best
/// mix of choices, and the first is drawn by lot from the mover's.
Answer Engine::goTogether(const Game& game, const Limits& limits)
{
    const Rules& rules = game.rules();
    const Position known = game.position().withoutSecret();
    Position theirs = known;
    theirs.mover = opponent(known.mover);
    const std::vector<Move> own = legalMoves(rules, known);
    const std::vector<Move> others = legalMoves(rules, theirs);

    Limits share = detail::shareOf(limits, static_cast<int>(own.size() * (others.size() + 2)));
    share.seeksForcedWin = false;
    Answer answer{{.moves = {}, .proven = false, .depth = 1}};
    const auto valueOf = [&](const Position& position) {
        if (position.isOver() || share.search.depth < 1) {
            return scorePerStone * position.margin(known.mover);
        }
        const Answer reply = goInRound(Game(rules, position), share);
        answer.nodes += reply.nodes;
        const int score = reply.moves.empty() ? 0 : reply.moves.front().score;
        return position.mover == known.mover ? score : -score;
    };
    detail::Payoffs payoffs;
    for (const Move& move : own) {
        std::vector<double>& row = payoffs.emplace_back();
        for (const Move& other : others) {
            const std::vector<Position> outcomes = outcomesOf(rules, known, move, other);
            const int first = valueOf(outcomes.front());
            row.push_back(outcomes.size() == 1 ? first : (first + valueOf(outcomes.back())) / 2.0);
        }
    }

    const detail::Equilibrium mix = detail::solveMatrixGame(payoffs);
    detail::Random random(seedIn(game, limits.search.seed));
    const std::size_t drawn = mix.draw(random);
    const std::vector<Move> wanted = detail::movesAmong(own, limits.search.moves);
    const auto best = static_cast<int>(std::lround(mix.values[drawn]));
    for (std::size_t step = 0; step < own.size(); ++step) {
        const std::size_t row = (drawn + step) % own.size();
        if (std::ranges::count(wanted, own[row]) > 0) {
            // The moves of the mix are equal, but for the error of finding it.
            const int score = std::min(static_cast<int>(std::lround(mix.values[row])), best);
            answer.moves.push_back({own[row], score, false, {own[row]}});
        }
    }
    detail::rank(answer.moves, limits.search.tolerance);
    return answer;
}

} // namespace sowstone
