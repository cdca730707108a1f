#pragma once

// Which move the packed search tries first. Not part of the stable interface.

#include "engine/solver/packed_board.h"

#include <array>

namespace sowstone::detail {

/// What a row is worth to the player who has just moved.
struct RowWeights {
    int stone;
    int move;      ///< a pit with stones
    int extraTurn; ///< a pit whose last stone would land in the store
    int banker;    ///< a pit whose stones reach the store
    int lastPitEmpty;
};

/// The aim is the cheapest proof, which is often not by the best move: bank stones, and leave the opponent few
/// moves to refute. A stone banked is 100. The rest were fitted to the nodes that random positions take to
/// solve, by simultaneous perturbation (SPSA); they change speed and never a value.
struct OrderWeights {
    int movesAgain;
    int movesAgainPerPit; ///< nearer the store leaves the other extra turns intact
    int movesAgainExtraTurn;
    std::array<int, packedPits> pit;
    RowWeights own;
    RowWeights other;
};

[[nodiscard]] constexpr OrderWeights orderWeightsOf(PackedGame game)
{
    if (game == PackedGame::Avalanche) {
        return {2000, 0, 0, {}, {}, {}};
    }
    if (game == PackedGame::Ayo) {
        return {2000, 0, 0, {}, {}, {}};
    }
    return {2000, 440, 75, {-230, -160, -85, -35, -40, 0}, {-60, 70, 180, -35, 70}, {0, -255, -65, -80, 110}};
}

/// How many pits hold at least as many stones as the same pit of `least`. Pits of 128 stones or more may be
/// miscounted, which only changes the order.
[[nodiscard]] constexpr int pitsWithAtLeast(Row row, Row least)
{
    constexpr Row topBits = 0x80 * oneInEachPit;
    return stonesIn((((row | topBits) - least) & topBits) >> 7U);
}

inline constexpr Row stepsToStore = 0x0102'0304'0506;

[[nodiscard]] constexpr int extraTurnsIn(Row row)
{
    return packedPits - pitsWithAtLeast(row ^ stepsToStore, oneInEachPit);
}

[[nodiscard]] constexpr int worthOf(Row row, const RowWeights& weights)
{
    return (weights.stone * stonesIn(row)) + (weights.move * pitsWithAtLeast(row, oneInEachPit)) +
           (weights.extraTurn * extraTurnsIn(row)) + (weights.banker * pitsWithAtLeast(row, stepsToStore)) +
           (stonesAt(row, packedPits - 1) == 0 ? weights.lastPitEmpty : 0);
}

/// The move with the most promise goes first.
template<PackedGame Game>
[[nodiscard]] int promiseOf(const PackedMove& move, int pit)
{
    static constexpr OrderWeights weights = orderWeightsOf(Game);
    const int banked = 100 * move.banked;
    if (move.movesAgain) {
        return banked + weights.movesAgain + (weights.movesAgainPerPit * pit) +
               (weights.movesAgainExtraTurn * extraTurnsIn(move.board.own));
    }
    return banked + weights.pit[pit] + worthOf(move.board.own, weights.own) +
           worthOf(move.board.other, weights.other);
}

} // namespace sowstone::detail
