#pragma once

#include "engine/knowledge/endgame_layers.h"

#include <bit>

namespace sowstone::detail {

/// A row with all that building a table can work out before it knows the row opposite. Most moves then cost one
/// multiplication and one look-up.
struct PlannedRow {
    struct Move {
        /// The plan fails if the other row has any of these bits: a capture, or a second lap.
        Row spoilers = ~Row{0};
        const std::uint8_t* bytes = nullptr; ///< of the reply's block
        std::uint32_t first = 0;             ///< the reply's index, if the other row's rank is 0
        std::uint32_t stride = 0;            ///< and for each rank more
        std::uint8_t spill = 0;              ///< how many of the other row's pits get a stone
        std::uint8_t pit = 0;
        /// The mover's take by the reply's four bits, and `unknown` where those are only a bound.
        std::array<std::uint8_t, EndgameSlot::highest + 1> takes{};
    };
    static constexpr std::uint8_t unknown = 255;

    Row row;
    std::array<std::uint32_t, packedPits + 1> ranks{}; ///< after each spill
    std::array<Move, packedPits> moves{};
    int moveCount = 0; ///< 0 with relays, which leave nothing to plan

    template<PackedGame Game>
    [[nodiscard]] static PlannedRow of(Row row, int otherStones, const EndgameLayers& layers,
                                       const PackedSower& sower)
    {
        PlannedRow planned{.row = row};
        for (int spill = 0; spill <= packedPits && stonesIn(row) + spill < layers.stones(); ++spill) {
            planned.ranks[spill] = rankOf(row + spilt(spill));
        }
        for (Row pits = hasRelays(Game) ? 0 : pitsWithStones(row); pits != 0; pits &= pits - 1) {
            Move& move = planned.moves[planned.moveCount++];
            move.pit = static_cast<std::uint8_t>(std::countr_zero(pits) / 8);
            plan(move, otherStones, layers,
                 [&](Row other) { return sower.play<Game>({row, other}, move.pit); });
        }
        return planned;
    }

private:
    [[nodiscard]] static Row spilt(int spill) { return oneInEachPit & ((Row{1} << (8 * spill)) - 1); }

    static void plan(Move& move, int otherStones, const EndgameLayers& layers, const auto& playAgainst)
    {
        const PackedMove plain = playAgainst(0);
        const int spill = stonesIn(plain.board.other);
        if (spill > packedPits || plain.board.other != spilt(spill) || plain.board.own == 0) {
            return;
        }
        // A capture takes a pit with any stones, or only one with an odd number.
        const auto takenFrom = [&](Row other) {
            return pitsWithStones(other + spilt(spill) - playAgainst(other).board.other) >> 7U;
        };
        move.spoilers = takenFrom(oneInEachPit) | (takenFrom(2 * oneInEachPit) * 0xFF);
        move.spill = static_cast<std::uint8_t>(spill);

        const int kept = stonesIn(plain.board.own);
        const auto& block = plain.movesAgain ? layers.blockOf(kept, otherStones + spill)
                                             : layers.blockOf(otherStones + spill, kept);
        move.bytes = block.bytes;
        move.first = rankOf(plain.board.own) * (plain.movesAgain ? 1 : block.ownRows);
        move.stride = plain.movesAgain ? block.ownRows : 1;
        for (int bits = 0; bits <= EndgameSlot::highest; ++bits) {
            const TakeRange reply = block.slotAt(0).rangeOf(bits);
            const int take = plain.banked + (plain.movesAgain ? reply.least : block.stones - reply.least);
            move.takes[bits] = reply.least == reply.most ? static_cast<std::uint8_t>(take) : unknown;
        }
    }
};

} // namespace sowstone::detail
