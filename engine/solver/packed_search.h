#pragma once

// The inner loop of the tuned solver. Not part of the stable interface.

#include "engine/solver/board_table.h"
#include "engine/solver/endgame_layers.h"
#include "engine/solver/instruction_sets.h"
#include "engine/solver/move_order.h"
#include "engine/solver/threads.h"

namespace sowstone::detail {

/// What all threads of a packed search share.
struct PackedSearchTools {
    const Sower& sower;
    const EndgameLayers& endgames;
    BoardTable& table;
    BusyPositions* busy; ///< null on one thread
};

struct PackedProof {
    int take = -1;
    int pit = BoardTable::noPit;
};

/// A fail-soft null-window search. A node makes all its children and looks them all up before it descends into
/// any: their waits for memory then overlap, and a cut-off among them saves the descent.
template<PackedGame Game, Instructions Set>
class PackedSearch {
public:
    PackedSearch(const PackedSearchTools& tools, Worker& worker)
        : m_tools(tools), m_endgameStones(tools.endgames.stones()), m_worker(worker)
    {
    }

    /// Whether the mover can take `need` of the `stones` on `board`, which is not over.
    PackedProof prove(PackedBoard board, int stones, int need, int firstPit)
    {
        if constexpr (Set == Instructions::Wide) {
            return proveWide(board, {stones, need}, firstPit);
        } else {
            return provePlain(board, {stones, need}, firstPit);
        }
    }

private:
    struct Question {
        int stones;
        int need;
    };

    // Its members are left unset on purpose: clearing six of them shows in the profile.
    struct Child {
        PackedMove move;
        int pit;
        int stones;
        int promise;
        bool inTable;
        BoardTable::Key key;
        EndgameSlot slot;
        BoardTable::Finding known;
    };

    /// The children that are still open, most promising first, with room to put each off once.
    struct Queue {
        std::array<Child*, 2 * packedPits> children;
        int size;
    };

    SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT PackedProof proveWide(PackedBoard board, Question question,
                                                                   int firstPit)
    {
        return expand(board, question, firstPit);
    }
    SOWSTONE_FLAT PackedProof provePlain(PackedBoard board, Question question, int firstPit)
    {
        return expand(board, question, firstPit);
    }

    PackedProof expand(PackedBoard board, Question question, int firstPit)
    {
        m_worker.countNode();
        std::array<Child, packedPits> children;
        int count = 0;
        int mostHoped = -1;
        for (Row pits = pitsWithStones(board.own); pits != 0; pits &= pits - 1) {
            const int pit = std::countr_zero(pits) / 8;
            const PackedMove move = m_tools.sower.template play<Game>(board, pit);
            const int sure = move.banked + (move.board.other == 0 ? stonesIn(move.board.own) : 0);
            if (sure >= question.need) {
                return {sure, pit};
            }
            if (move.board.isOver()) {
                mostHoped = std::max(mostHoped, sure);
            } else {
                prepare(children[count++], move, pit, question.stones - move.banked);
            }
        }
        const std::span open = std::span(children).first(count);
        for (Child& child : open) {
            constexpr int aboveAll = 1 << 20;
            child.promise = promiseOf<Game>(child.move, child.pit) + (child.pit == firstPit ? aboveAll : 0);
        }

        Queue queue;
        queue.size = 0;
        for (Child& child : open) {
            const TakeRange take = lookUp(child, question);
            if (take.least >= question.need) {
                return {take.least, child.pit};
            }
            if (take.most < question.need) {
                mostHoped = std::max(mostHoped, take.most);
            } else {
                enqueue(queue, child);
            }
        }
        return searchInTurn(queue, question, mostHoped);
    }

    void prepare(Child& child, const PackedMove& move, int pit, int stones) const
    {
        child.move = move;
        child.pit = pit;
        child.stones = stones;
        const PackedBoard next = move.next();
        if (stones <= m_endgameStones) {
            child.inTable = false;
            child.key = 0;
            child.slot = m_tools.endgames.slotOf(next);
            prefetch(child.slot.byte);
        } else {
            child.inTable = BoardTable::holds(next, stones);
            child.key = BoardTable::keyOf(next);
            m_tools.table.prefetch(child.key);
        }
    }

    /// What is known of the parent's take by this child.
    TakeRange lookUp(Child& child, Question question) const
    {
        if (child.inTable) {
            child.known = m_tools.table.find(child.key, child.stones);
        } else {
            const bool isEndgame = child.stones <= m_endgameStones;
            child.known = {isEndgame ? child.slot.read() : TakeRange{0, child.stones}, BoardTable::noPit};
        }
        const auto [least, most] = child.known.take;
        return child.move.movesAgain ? TakeRange{child.move.banked + least, child.move.banked + most}
                                     : TakeRange{question.stones - most, question.stones - least};
    }

    static void enqueue(Queue& queue, Child& child)
    {
        int place = queue.size++;
        for (; place > 0 && queue.children[place - 1]->promise <= child.promise; --place) {
            queue.children[place] = queue.children[place - 1];
        }
        queue.children[place] = &child;
    }

    PackedProof searchInTurn(Queue& queue, Question question, int mostHoped)
    {
        const bool shared = m_tools.busy != nullptr && isWorthSharing(question);
        const int moves = queue.size;
        for (int index = 0; index < queue.size; ++index) {
            Child& child = *queue.children[index];
            if (shared && index > 0 && index < moves && m_tools.busy->contains(child.key)) {
                queue.children[queue.size++] = &child;
                continue;
            }
            const int take = takeBy(child, question, index > 0, shared);
            if (take >= question.need) {
                return {take, child.pit};
            }
            mostHoped = std::max(mostHoped, take);
        }
        return {mostHoped, BoardTable::noPit};
    }

    /// Nearer the end, threads would lose more by telling each other than by doing the same work twice.
    [[nodiscard]] bool isWorthSharing(Question question) const
    {
        constexpr int leastStonesToGo = 6;
        return std::min({question.need, question.stones - question.need, question.stones - m_endgameStones}) >=
               leastStonesToGo;
    }

    int takeBy(Child& child, Question question, bool mayBeKnownByNow, bool shared)
    {
        if (mayBeKnownByNow && child.inTable) {
            const TakeRange take = lookUp(child, question);
            if (take.least >= question.need || take.most < question.need) {
                return take.least >= question.need ? take.least : take.most;
            }
        }
        std::optional<BusyPositions::Mark> mark;
        if (shared) {
            mark.emplace(*m_tools.busy, child.key);
        }
        const PackedMove& move = child.move;
        const int need = move.movesAgain ? question.need - move.banked : question.stones - question.need + 1;
        const std::uint64_t nodesBefore = m_worker.nodes();
        const PackedProof reply = prove(move.next(), child.stones, need, child.known.pit);
        if (child.inTable) {
            BoardTable::Finding known = child.known;
            if (reply.take >= need) {
                known.take.least = reply.take;
                known.pit = reply.pit;
            } else {
                known.take.most = reply.take;
            }
            m_tools.table.store(child.key, child.stones, known, m_worker.nodes() - nodesBefore);
        }
        return move.movesAgain ? move.banked + reply.take : question.stones - reply.take;
    }

    PackedSearchTools m_tools;
    int m_endgameStones;
    Worker& m_worker;
};

} // namespace sowstone::detail
