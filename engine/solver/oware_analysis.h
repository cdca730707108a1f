#pragma once

// The retrograde analysis of one layer of Oware's tables.

#include "engine/solver/oware_graph.h"

#include <utility>

namespace sowstone::detail {

/// A number for each of a board's ranges, seen by one player. Lane 0 ignores the stores, and in lane 1 + n he
/// still draws if the opponent takes n of the stones in play.
template<int Count>
struct TakeLanes {
    std::array<std::uint8_t, Count> lanes;

    [[nodiscard]] static TakeLanes all(int value)
    {
        TakeLanes same;
        same.lanes.fill(static_cast<std::uint8_t>(value));
        return same;
    }
    [[nodiscard]] TakeLanes atLeast(TakeLanes other) const
    {
        for (int lane = 0; lane < Count; ++lane) {
            other.lanes[lane] = std::max(other.lanes[lane], lanes[lane]);
        }
        return other;
    }
    [[nodiscard]] TakeLanes atMost(TakeLanes other) const
    {
        for (int lane = 0; lane < Count; ++lane) {
            other.lanes[lane] = std::min(other.lanes[lane], lanes[lane]);
        }
        return other;
    }
    friend bool operator==(const TakeLanes& a, const TakeLanes& b)
    {
        return std::memcmp(&a, &b, sizeof a) == 0;
    }
};

/// A repetition gives each player his row at the position that repeats, which depends on the way there. So a
/// player is sure of a take only if he can force the game out of the layer with it, or into positions where his
/// row always holds as much. The first is found by raising values backwards from the captures, and the second
/// by lowering them from the rows; each opens new ways for the other.
template<int Count>
class OwareAnalysis {
public:
    using Takes = TakeLanes<Count>;
    struct Both {
        Takes mover;
        Takes waiter;

        [[nodiscard]] Both atLeast(const Both& other) const
        {
            return {mover.atLeast(other.mover), waiter.atLeast(other.waiter)};
        }
        [[nodiscard]] Both atMost(const Both& other) const
        {
            return {mover.atMost(other.mover), waiter.atMost(other.waiter)};
        }
        friend bool operator==(const Both&, const Both&) = default;
    };
    struct Entry {
        Both sure;
        Both hoped;
        Takes leftByCaptures;   ///< to the waiter
        std::uint8_t quietPits; ///< a bit for each move that stays in the layer
    };

    OwareAnalysis(const OwareLayers& smaller, OwareGraph& graph)
        : m_smaller(smaller), m_graph(graph), m_stones(smaller.stones() + 1),
          m_memory(OwareLayers::boardCount(m_stones) * sizeof(Entry)), m_entries(m_memory.as<Entry>()),
          m_pits(hasMoves ? m_entries.size() : 0)
    {
        m_graph.markAll();
        m_graph.sweep([this](std::size_t index, PackedBoard board) { noteWaysOut(index, board); });
        m_graph.markAll();
        do {
            m_graph.settle([this](std::size_t index, PackedBoard board) { return raise(index, board); });
        } while (holdRows());
    }

    [[nodiscard]] std::span<const Entry> entries() const { return m_entries; }
    /// The move that last raised the mover's take. Following these, no position recurs whose row holds less.
    [[nodiscard]] int pitOf(std::size_t index, int lane) const { return m_pits[index].lanes[lane]; }

private:
    static constexpr bool hasMoves = Count > 1;

    [[nodiscard]] static Both rowsOf(PackedBoard board)
    {
        return {Takes::all(stonesIn(board.own)), Takes::all(stonesIn(board.other))};
    }

    /// In the lanes where the mover's take rises to `take`, and the move is sure of that.
    void noteMove(std::size_t index, int pit, Takes ofMove, Takes take)
    {
        if constexpr (hasMoves) {
            const Takes before = m_entries[index].sure.mover;
            Takes pits = m_pits[index];
            for (int lane = 0; lane < Count; ++lane) {
                const bool raises =
                    (take.lanes[lane] > before.lanes[lane]) & (ofMove.lanes[lane] >= take.lanes[lane]);
                pits.lanes[lane] = raises ? static_cast<std::uint8_t>(pit) : pits.lanes[lane];
            }
            m_pits[index] = pits;
        }
    }

    /// What the mover and the waiter make sure of when the mover captures, and leaves `next`.
    [[nodiscard]] Both afterCapture(const OwareBoard& next) const
    {
        const int left = next.stonesInPlay();
        const int captured = m_stones - left;
        const std::uint8_t* bytes = m_smaller.bytesOf(next);
        // Where the capture makes a majority, each keeps his row.
        Both sure{Takes::all(captured + next.other[BoardHalf::InRow]), Takes::all(next.own[BoardHalf::InRow])};
        const auto note = [&](TakeRange reply, int moversLane, int waitersLane) {
            sure.mover.lanes[moversLane] = static_cast<std::uint8_t>(m_stones - reply.most);
            sure.waiter.lanes[waitersLane] = static_cast<std::uint8_t>(reply.least);
        };
        note(OwareLayers::rangeOf(bytes[0]), 0, 0);
        for (int spare = 0; hasMoves && spare <= left; ++spare) {
            note(OwareLayers::rangeOf(bytes[1 + spare]), 1 + left - spare, 1 + spare + captured);
        }
        return sure;
    }

    void noteWaysOut(std::size_t index, PackedBoard rows)
    {
        Entry& entry = m_entries[index];
        const OwareBoard board = OwareGraph::unpacked(rows);
        if (board.isStuck()) {
            entry.sure = rowsOf(rows);
            entry.leftByCaptures = entry.sure.waiter;
            return;
        }
        entry.leftByCaptures = Takes::all(m_stones);
        if constexpr (hasMoves) {
            m_pits[index] = Takes::all(std::countr_zero(board.legalPits()));
        }
        for (unsigned pits = board.legalPits(); pits != 0; pits &= pits - 1) {
            const int pit = std::countr_zero(pits);
            if (const OwareBoard next = board.sown(pit); next.stonesInPlay() == m_stones) {
                entry.quietPits |= static_cast<std::uint8_t>(1U << pit);
            } else {
                const Both sure = afterCapture(next);
                noteMove(index, pit, sure.mover, sure.mover);
                entry.sure.mover = entry.sure.mover.atLeast(sure.mover);
                entry.leftByCaptures = entry.leftByCaptures.atMost(sure.waiter);
            }
        }
    }

    void forEachReply(const Entry& entry, PackedBoard board, const auto& visit) const
    {
        for (unsigned pits = entry.quietPits; pits != 0; pits &= pits - 1) {
            const int pit = std::countr_zero(pits);
            visit(pit, m_entries[OwareGraph::indexOf(OwareGraph::afterQuietMove(board, pit))]);
        }
    }

    [[nodiscard]] Both byBestMoves(const Entry& entry, PackedBoard board, Both Entry::* values) const
    {
        Both best{entry.sure.mover, entry.leftByCaptures};
        forEachReply(entry, board, [&](int /*pit*/, const Entry& reply) {
            best = {best.mover.atLeast((reply.*values).waiter), best.waiter.atMost((reply.*values).mover)};
        });
        return best;
    }

    /// Takes up `better`, which rests on those `values` of the replies.
    void adopt(std::size_t index, PackedBoard board, Both better, Both Entry::* values)
    {
        Entry& entry = m_entries[index];
        if (hasMoves && better.mover != entry.sure.mover) {
            forEachReply(entry, board, [&](int pit, const Entry& reply) {
                noteMove(index, pit, (reply.*values).waiter, better.mover);
            });
        }
        entry.sure = better;
    }

    bool raise(std::size_t index, PackedBoard board)
    {
        const Entry& entry = m_entries[index];
        const Both better = byBestMoves(entry, board, &Entry::sure).atLeast(entry.sure);
        if (better == entry.sure) {
            return false;
        }
        adopt(index, board, better, &Entry::sure);
        return true;
    }

    /// Finds where a player can keep his row above what he is sure of. Returns whether that is anywhere.
    bool holdRows()
    {
        m_graph.forEachBoard([this](std::size_t index, PackedBoard board) {
            Entry& entry = m_entries[index];
            entry.hoped = entry.sure.atLeast(rowsOf(board));
            if (entry.hoped != entry.sure) {
                m_graph.mark(index);
            }
        });
        m_graph.settle([this](std::size_t index, PackedBoard board) {
            Entry& entry = m_entries[index];
            if (entry.hoped == entry.sure) {
                return false;
            }
            const Both less = byBestMoves(entry, board, &Entry::hoped).atMost(entry.hoped).atLeast(entry.sure);
            return std::exchange(entry.hoped, less) != less;
        });
        bool any = false;
        m_graph.forEachBoard([&](std::size_t index, PackedBoard board) {
            if (const Entry& entry = m_entries[index]; entry.hoped != entry.sure) {
                adopt(index, board, entry.hoped, &Entry::hoped);
                m_graph.markPredecessors(board);
                any = true;
            }
        });
        return any;
    }

    const OwareLayers& m_smaller;
    OwareGraph& m_graph;
    int m_stones;
    LargeMemory m_memory;
    std::span<Entry> m_entries;
    std::vector<Takes> m_pits;
};

} // namespace sowstone::detail
