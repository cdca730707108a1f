#pragma once

// Which move the packed search tries first. Not part of the stable interface.

#include "engine/knowledge/packed_board.h"

#include <array>

namespace sowstone::detail {

/// What the things in a row are worth to the player who has just moved.
struct RowWeights {
    int stone;
    int move;      ///< a pit with stones
    int extraTurn; ///< a pit whose last stone would land in the store
    int banker;    ///< a pit whose stones reach the store
    int lastPitEmpty;
    int lastPitSingle;
    int prey; ///< a stone opposite that the row could capture next
};

/// The aim is the cheapest proof, which is often not by the best move: bank stones, and leave the opponent few
/// moves to refute. A stone banked is 100. The rest are fitted to the nodes that random positions take to
/// solve, which tools/order does. They change the speed and never a value.
struct OrderWeights {
    int movesAgain;
    int pitWhenMovingAgain; ///< nearer the store leaves the other extra turns intact
    std::array<int, packedPits> pit;
    RowWeights ownWhenMovingAgain;
    RowWeights own;
    RowWeights other;
};

[[nodiscard]] constexpr OrderWeights orderWeightsOf(PackedGame game)
{
    if (game == PackedGame::Avalanche) {
        return {2000, 0, {}, {}, {}, {}};
    }
    if (game == PackedGame::Ayo) {
        return {2000, 0, {}, {}, {}, {}};
    }
    return {1870,
            520,
            {-180, -95, -15, 15, 105, 0},
            {0, -30, 250, -25, 90, 105, 110},
            {-80, 90, 395, -190, 185, -25, 55},
            {0, -435, -145, -115, -170, 155, 10}};
}

/// Weighs a row with one look-up a pit.
class RowScale {
public:
    explicit RowScale(const RowWeights& weights) : m_preyWeight(weights.prey)
    {
        for (int pit = 0; pit < packedPits; ++pit) {
            for (int stones = 0; stones <= maxStones; ++stones) {
                m_terms[pit][stones] =
                    (static_cast<std::uint64_t>(worthOf(weights, pit, stones)) << worthShift) |
                    marksOf(pit, stones);
            }
        }
    }

    [[nodiscard]] int weigh(Row row, Row opposite) const
    {
        const std::uint64_t sum = m_terms[0][stonesAt(row, 0)] + m_terms[1][stonesAt(row, 1)] +
                                  m_terms[2][stonesAt(row, 2)] + m_terms[3][stonesAt(row, 3)] +
                                  m_terms[4][stonesAt(row, 4)] + m_terms[5][stonesAt(row, 5)];
        // A byte passes 127 where the pit is both empty and landed in.
        const Row threatened = ((sum >> 7U) & oneInEachPit) * 0xFF;
        return static_cast<std::int16_t>(sum >> worthShift) + (m_preyWeight * stonesIn(opposite & threatened));
    }

private:
    static constexpr int worthShift = 8 * packedPits;

    static constexpr int worthOf(const RowWeights& weights, int pit, int stones)
    {
        const int stepsToStore = packedPits - pit;
        const auto when = [](bool condition, int weight) { return condition ? weight : 0; };
        return (weights.stone * stones) + when(stones > 0, weights.move) +
               when(stones == stepsToStore, weights.extraTurn) + when(stones >= stepsToStore, weights.banker) +
               when(stepsToStore == 1 && stones == 0, weights.lastPitEmpty) +
               when(stepsToStore == 1 && stones == 1, weights.lastPitSingle);
    }

    /// 127 for an empty pit and 1 for a last stone, in the byte of the pit opposite.
    static constexpr Row marksOf(int pit, int stones)
    {
        constexpr int lap = (2 * packedPits) + 1;
        const int landing = (pit + stones) % lap;
        const Row mark = stones == 0 ? 127 : 1;
        return landing < packedPits && stones < lap ? mark << (8 * (packedPits - 1 - landing)) : 0;
    }

    /// The worth in the top sixteen bits, and the marks below.
    std::array<std::array<std::uint64_t, maxStones + 1>, packedPits> m_terms{};
    int m_preyWeight;
};

class MoveOrder {
public:
    explicit MoveOrder(const OrderWeights& weights)
        : m_weights(weights), m_ownWhenMovingAgain(weights.ownWhenMovingAgain), m_own(weights.own),
          m_other(weights.other)
    {
    }

    /// The move with the most promise goes first.
    [[nodiscard]] int promiseOf(const PackedMove& move, int pit) const
    {
        const int banked = 100 * move.banked;
        const auto [own, other] = move.board;
        if (move.movesAgain) {
            return banked + m_weights.movesAgain + (m_weights.pitWhenMovingAgain * pit) +
                   m_ownWhenMovingAgain.weigh(own, other);
        }
        return banked + m_weights.pit[pit] + m_own.weigh(own, other) + m_other.weigh(other, own);
    }

private:
    OrderWeights m_weights;
    RowScale m_ownWhenMovingAgain;
    RowScale m_own;
    RowScale m_other;
};

} // namespace sowstone::detail
