#pragma once

#include "engine/knowledge/oware_layers.h"

#include <bit>

namespace sowstone::detail {

/// The Oware boards with one number of stones, and the moves between them. A mark says that a board wants
/// looking at.
class OwareGraph {
public:
    /// `check` is called all the time with the share of the usual work that is done, and may throw.
    OwareGraph(int stones, std::function<void(double)> check)
        : m_check(std::move(check)), m_stones(stones), m_marks((OwareLayers::boardCount(stones) + 63) / 64)
    {
        for (int inRow = 0; inRow <= stones; ++inRow) {
            m_rows.push_back(rowsByRank(inRow));
        }
    }

    [[nodiscard]] static std::size_t indexOf(PackedBoard board)
    {
        return OwareLayers::indexOf(board.own, board.other);
    }
    [[nodiscard]] static OwareBoard unpacked(PackedBoard board)
    {
        return {halfOf(board.own), halfOf(board.other)};
    }
    /// The move must capture nothing.
    [[nodiscard]] static PackedBoard afterQuietMove(PackedBoard board, int pit)
    {
        const PackedBoard sown = sownFrom(pit, stonesAt(board.own, pit));
        return {board.other + sown.other, (board.own & ~wholePit(pit)) + sown.own};
    }

    void mark(std::size_t index) { m_marks[index / 64] |= std::uint64_t{1} << (index % 64); }
    void markAll() { std::ranges::fill(m_marks, ~std::uint64_t{0}); }

    /// Takes sowings back. Some of them were illegal or would have captured, which costs only a look.
    void markPredecessors(PackedBoard board)
    {
        constexpr Row borrowed = 0x80 * oneInEachPit;
        for (Row pits = ~pitsWithStones(board.other) & borrowed; pits != 0; pits &= pits - 1) {
            const int pit = std::countr_zero(pits) / 8;
            for (int hand = 1;; ++hand) {
                const PackedBoard sown = sownFrom(pit, hand);
                const PackedBoard before{board.other - sown.own, board.own - sown.other};
                if (((before.own | before.other) & borrowed) != 0) {
                    break;
                }
                mark(indexOf({before.own + (static_cast<Row>(hand) << (8 * pit)), before.other}));
            }
        }
    }

    void forEachBoard(const auto& visit)
    {
        forEachRun([&](std::size_t index, std::span<const Row> ownRows, Row other) {
            for (const Row own : ownRows) {
                visit(index++, PackedBoard{own, other});
            }
        });
    }

    /// Unmarks and visits the marked boards, once through. Returns whether there were any.
    bool sweep(const auto& visit)
    {
        const std::uint64_t visitsBefore = m_visits;
        forEachRun([&](std::size_t first, std::span<const Row> ownRows, Row other) {
            const std::size_t end = first + ownRows.size();
            for (std::size_t index = nextMarked(first, end); index < end; index = nextMarked(index + 1, end)) {
                m_marks[index / 64] ^= std::uint64_t{1} << (index % 64);
                visit(index, PackedBoard{ownRows[index - first], other});
                ++m_visits;
            }
        });
        return m_visits != visitsBefore;
    }

    /// Updates marked boards until none changes. `update` returns whether its board did.
    void settle(const auto& update)
    {
        while (sweep([&](std::size_t index, PackedBoard board) {
            if (update(index, board)) {
                markPredecessors(board);
            }
        })) {
        }
    }

private:
    [[nodiscard]] static Row wholePit(int pit) { return Row{0xFF} << (8 * pit); }
    [[nodiscard]] static PackedBoard sownFrom(int pit, int hand)
    {
        const HalfSowing& sowing = owareSowings.changes[hand][pit];
        return {OwareLayers::rowOf(sowing.own) & ~wholePit(pit), OwareLayers::rowOf(sowing.other)};
    }
    [[nodiscard]] static BoardHalf halfOf(Row row)
    {
        BoardHalf half{};
        std::memcpy(half.bytes.data(), &row, sizeof row);
        half.add(BoardHalf::InRow, stonesIn(row));
        return half;
    }

    /// A run is the boards with the same other row, and `visit` is given the index of its first.
    void forEachRun(const auto& visit)
    {
        constexpr double usualVisitsPerBoard = 14;
        constexpr std::size_t boardsPerCheck = 8192;
        const auto boards = static_cast<double>(OwareLayers::boardCount(m_stones));
        std::size_t first = 0;
        for (int own = 0; own <= m_stones; ++own) {
            for (const Row other : m_rows[m_stones - own]) {
                if (first % boardsPerCheck < m_rows[own].size()) {
                    m_check(std::min(static_cast<double>(m_visits) / (usualVisitsPerBoard * boards), 1.0));
                }
                visit(first, m_rows[own], other);
                first += m_rows[own].size();
            }
        }
    }

    [[nodiscard]] std::size_t nextMarked(std::size_t index, std::size_t end) const
    {
        for (; index < end; index = (index | 63U) + 1) {
            if (const std::uint64_t bits = m_marks[index / 64] >> (index % 64); bits != 0) {
                return index + std::countr_zero(bits);
            }
        }
        return end;
    }

    std::function<void(double)> m_check;
    int m_stones;
    std::vector<std::uint64_t> m_marks;
    std::vector<std::vector<Row>> m_rows; // by stones and rank
    std::uint64_t m_visits = 0;
};

} // namespace sowstone::detail
