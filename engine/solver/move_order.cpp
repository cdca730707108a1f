#include "engine/solver/move_order.h"

#include "engine/eval/model.h"

namespace sowstone::detail {
namespace {

constexpr MoveOrder::Weights kalahOrder[MoveOrder::rowCount]{
#include "engine/knowledge/weights/kalah-order.inc"
};
constexpr MoveOrder::Weights mangalaOrder[MoveOrder::rowCount]{
#include "engine/knowledge/weights/mangala-order.inc"
};

} // namespace

MoveOrder::MoveOrder(PackedGame game, std::span<const Weights> rows)
    : m_rows(rows.empty() ? nullptr : rows.data()),
      m_evaluation(Model::builtIn(*findGame(game == PackedGame::Mangala ? "mangala" : "kalah")))
{
    constexpr int lap = (2 * packedPits) + 1;
    for (int stones = 0; stones < lap; ++stones) {
        const int steps = game == PackedGame::Mangala && stones > 1 ? stones - 1 : stones;
        for (int pit = 0; pit < packedPits; ++pit) {
            if (const int landing = (pit + steps) % lap; landing < packedPits) {
                m_marks[stones][pit] = Row{stones == 0 ? 127U : 1U} << (8 * (packedPits - 1 - landing));
            }
        }
    }
}

int MoveOrder::promiseOfSlack(const PackedMove& move, const Question& question) const
{
    constexpr int hundredths = 100;
    constexpr int ampleSlack = 9 * hundredths;
    constexpr int promisePerStone = 2 * one * one / 5;
    const int reply = m_evaluation->scoreOf(move.next().position());
    const int take = (hundredths * (question.stones + move.banked) + (move.movesAgain ? reply : -reply)) / 2;
    return std::min(take - (hundredths * question.need), ampleSlack) * (promisePerStone / hundredths);
}

std::span<const MoveOrder::Weights> MoveOrder::builtIn(PackedGame game)
{
    if (hasRelays(game)) {
        return {};
    }
    return game == PackedGame::Mangala ? mangalaOrder : kalahOrder;
}

} // namespace sowstone::detail
