#pragma once

// Oware's endgame tables in memory; docs/development/solver.md says what they hold and why it is sound.
#include "engine/knowledge/endgame_layers.h"
#include "engine/knowledge/oware_toguz_board.h"

namespace sowstone::detail {

/// A layer holds the boards with one number of stones in play, and for each a range of the mover's take.
class OwareLayers : public LayerStack {
public:
    static constexpr int mostStones = 20;
    /// A store with more than half ends the game, and so changes the take. Up to here there is a range for each
    /// lead as well as the one that ignores the stores.
    static constexpr int mostStonesWithLeads = 12;
    /// Up to here the ranges are narrowed by plain search, and a table's moves may not live up to them.
    static constexpr int mostStonesSearched = 4;

    [[nodiscard]] static constexpr std::size_t boardCount(int stones)
    {
        return firstOfSplit[stones][stones + 1];
    }
    /// The first for play without stores, and then one for each even total, from the mover's worst lead up.
    [[nodiscard]] static constexpr int rangesPerBoard(int stones)
    {
        return stones <= mostStonesWithLeads ? stones + 2 : 1;
    }
    /// Where there are leads, the ranges are followed by four bits for each: a move that makes sure of its
    /// least.
    [[nodiscard]] static constexpr int bytesPerBoard(int stones)
    {
        return stones <= mostStonesWithLeads ? ((3 * rangesPerBoard(stones)) + 1) / 2 : 1;
    }
    [[nodiscard]] static constexpr std::size_t layerBytes(int stones)
    {
        return boardCount(stones) * bytesPerBoard(stones);
    }

    [[nodiscard]] static constexpr std::uint8_t byteOf(TakeRange take)
    {
        return static_cast<std::uint8_t>((take.most * (take.most + 1) / 2) + take.least);
    }
    [[nodiscard]] static std::size_t indexOf(Row own, Row other)
    {
        const int ownStones = stonesIn(own);
        return firstOfSplit[ownStones + stonesIn(other)][ownStones] +
               (std::size_t{rankOf(other)} * rowCounts[ownStones]) + rankOf(own);
    }
    [[nodiscard]] static Row rowOf(const BoardHalf& half)
    {
        Row row = 0;
        std::memcpy(&row, half.bytes.data(), sizeof row);
        return row;
    }

    /// Every board with up to this many stones in play is known. With none, the game is over.
    [[nodiscard]] int stones() const { return count(); }

    /// Of a board with 1 to `stones()` in play.
    [[nodiscard]] const std::uint8_t* bytesOf(const OwareBoard& board) const
    {
        const int stones = board.stonesInPlay();
        return &layer(stones - 1)[indexOf(rowOf(board.own), rowOf(board.other)) * bytesPerBoard(stones)];
    }
    [[nodiscard]] static TakeRange rangeOf(std::uint8_t byte) { return {ranges[byte][0], ranges[byte][1]}; }

    /// Which of a board's ranges is that of its lead; 0 if none is.
    [[nodiscard]] static int laneOf(const OwareBoard& board)
    {
        const int best = board.lead() + board.stonesInPlay();
        return board.stonesInPlay() <= mostStonesWithLeads && best % 2 == 0 ? 1 + (best / 2) : 0;
    }
    /// The mover's final margin as the table has it. In lane 0 that is with every stone played out.
    [[nodiscard]] MarginRange tabledMarginsOf(const OwareBoard& board) const
    {
        const TakeRange take = rangeOf(bytesOf(board)[laneOf(board)]);
        const int worst = board.lead() - board.stonesInPlay();
        return {worst + (2 * take.least), worst + (2 * take.most)};
    }
    /// What the mover's final margin is proven to lie within, if no earlier position can come back.
    [[nodiscard]] MarginRange marginsOf(const OwareBoard& board) const
    {
        const MarginRange margins = tabledMarginsOf(board);
        if (laneOf(board) != 0) {
            return margins;
        }
        // A majority that ends the game early changes the margin, but never the winner.
        const int best = board.lead() + board.stonesInPlay();
        const int leastWin = 2 - (best % 2);
        return {margins.least >= 0 ? std::min(margins.least, leastWin) : board.lead() - board.stonesInPlay(),
                margins.most <= 0 ? std::max(margins.most, -leastWin) : best};
    }
    /// The board has a lane of its own.
    [[nodiscard]] int pitOf(const OwareBoard& board) const
    {
        const int lane = laneOf(board);
        return (bytesOf(board)[rangesPerBoard(board.stonesInPlay()) + (lane / 2)] >> (lane % 2 * 4)) & 0xF;
    }
    [[nodiscard]] bool covers(const OwareBoard& board) const
    {
        return !board.isOver() && board.stonesInPlay() <= stones();
    }

private:
    static constexpr auto rowCounts = [] {
        std::array<std::uint32_t, mostStones + 1> counts{};
        for (int stones = 0; stones <= mostStones; ++stones) {
            counts[stones] = rowCount(stones);
        }
        return counts;
    }();
    /// By the stones in play, and those in the mover's row.
    static constexpr auto firstOfSplit = [] {
        std::array<std::array<std::uint32_t, mostStones + 2>, mostStones + 1> firsts{};
        for (int stones = 0; stones <= mostStones; ++stones) {
            for (int own = 0; own <= stones; ++own) {
                firsts[stones][own + 1] = firsts[stones][own] + (rowCount(own) * rowCount(stones - own));
            }
        }
        return firsts;
    }();
    static constexpr auto ranges = [] {
        std::array<std::array<std::uint8_t, 2>, 256> byByte{};
        std::size_t byte = 0;
        for (std::uint8_t most = 0; most <= mostStones; ++most) {
            for (std::uint8_t least = 0; least <= most; ++least) {
                byByte[byte++] = {least, most};
            }
        }
        return byByte;
    }();
};

} // namespace sowstone::detail
