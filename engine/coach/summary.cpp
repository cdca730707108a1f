#include "engine/coach/summary.h"

#include <algorithm>
#include <cmath>

namespace sowstone {
namespace {

bool wasAChoiceOf(Side side, const Game& game, std::size_t index)
{
    return game.line()[index].side() == side && legalMoves(game.rules(), game.positionAt(index)).size() > 1;
}

} // namespace

std::optional<int> accuracy(const Game& game, std::span<const Judgement> judgements, Side side)
{
    const double halving = std::max(game.start().totalStones() / 12.0, 1.0);
    double sum = 0;
    int choices = 0;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        if (wasAChoiceOf(side, game, index)) {
            sum += std::exp2(
                -std::max(inStones(judgements[index].bestScore - judgements[index].playedScore), 0.0) /
                halving);
            ++choices;
        }
    }
    return choices == 0 ? std::nullopt : std::optional(static_cast<int>(100 * sum / choices));
}

std::optional<std::size_t> finestMove(const Game& game, std::span<const Judgement> judgements, Side side)
{
    std::optional<std::size_t> finest;
    int most = -1;
    Game before = game;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const Judgement& judged = judgements[index];
        const bool hadChances = winningChances(game.rules(), game.positionAt(index), judged.bestScore,
                                               judged.proven) >= Judgement::leastMistake;
        if (judged.stonesLost() == 0 && hadChances && wasAChoiceOf(side, game, index)) {
            before.goTo(index);
            if (const int stones = reasonFor(before, std::span(game.line()).subspan(index, 1)).stones;
                stones > most) {
                most = stones;
                finest = index;
            }
        }
    }
    return finest;
}

std::vector<std::size_t> mostDecisive(std::span<const Judgement> judgements, std::size_t count,
                                      std::optional<Side> side)
{
    std::vector<std::size_t> indices = costliest(judgements, judgements.size(), side);
    std::ranges::stable_sort(indices, std::greater(),
                             [&](std::size_t index) { return judgements[index].chancesLost; });
    indices.resize(std::min(indices.size(), count));
    return indices;
}

} // namespace sowstone
