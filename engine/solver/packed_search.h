#pragma once

// The inner loop of the tuned solver.

#include "engine/knowledge/endgame_layers.h"
#include "engine/knowledge/instruction_sets.h"
#include "engine/solver/board_table.h"
#include "engine/solver/move_order.h"
#include "engine/solver/threads.h"

#include <climits>

namespace sowstone::detail {

/// What all threads of a packed search share.
struct PackedSearchTools {
    const PackedSower& sower;
    const MoveOrder& order;
    const EndgameLayers& endgames;
    BoardTable& table;
    BusyPositions* busy; ///< null on one thread
};

struct PackedProof {
    int take;
    int pit; ///< the move that gets `take`, if that is enough
};

/// A fail-soft null-window search. A node looks all its children up before it descends into any, since a
/// cut-off among them saves the descent. Most of its time would go to waiting for those look-ups, so a node is
/// opened, and its children's entries fetched, as long before it is searched as can be.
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
        Node root;
        open(root, board, stones, need);
        return search(root, firstPit, true);
    }

private:
    // Members are left unset on purpose: clearing them shows in the profile.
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

    struct Node {
        int stones;
        int need;
        PackedProof best; ///< among the moves that are settled
        int childCount;
        std::array<Child, packedPits> children;

        [[nodiscard]] bool isProven() const { return best.take >= need; }
        void settle(int take, int pit) { best = {std::max(best.take, take), pit}; }
    };

    /// The children that are still open, most promising first, with room to put each off once.
    struct Queue {
        std::array<Child*, 2 * packedPits> children;
        int size;
    };

    /// `likely` says whether the mover is expected to get what it needs.
    PackedProof search(Node& node, int firstPit, bool likely)
    {
        if constexpr (Set == Instructions::Wide) {
            return searchWide(node, firstPit, likely);
        } else {
            return searchPlain(node, firstPit, likely);
        }
    }
    SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT PackedProof searchWide(Node& node, int firstPit, bool likely)
    {
        return lookUpThenDescend(node, firstPit, likely);
    }
    SOWSTONE_FLAT PackedProof searchPlain(Node& node, int firstPit, bool likely)
    {
        return lookUpThenDescend(node, firstPit, likely);
    }

    /// Plays the moves and starts to fetch what is known of them.
    void open(Node& node, PackedBoard board, int stones, int need) const
    {
        node.stones = stones;
        node.need = need;
        node.best = {-1, BoardTable::noPit};
        int count = 0;
        for (Row pits = pitsWithStones(board.own); pits != 0; pits &= pits - 1) {
            const int pit = std::countr_zero(pits) / 8;
            const PackedMove move = m_tools.sower.template play<Game>(board, pit);
            const int sure = move.banked + (move.board.isOver() ? leftoversOf<Game>(move.board) : 0);
            if (sure >= need) {
                node.best = {sure, pit};
                return;
            }
            if (move.board.isOver()) {
                node.settle(sure, pit);
            } else {
                fetch(node.children[count++], move, pit, stones - move.banked);
            }
        }
        node.childCount = count;
    }

    void openChild(Node& node, const Node& parent, const Child& child) const
    {
        const PackedMove& move = child.move;
        open(node, move.next(), child.stones,
             move.movesAgain ? parent.need - move.banked : parent.stones - parent.need + 1);
    }

    void fetch(Child& child, const PackedMove& move, int pit, int stones) const
    {
        // Field by field, since one wide load would wait for the narrow stores that made them.
        child.move.board.own = move.board.own;
        child.move.board.other = move.board.other;
        child.move.banked = move.banked;
        child.move.movesAgain = move.movesAgain;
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

    PackedProof lookUpThenDescend(Node& node, int firstPit, bool likely)
    {
        m_worker.countNode();
        if (node.isProven()) {
            return node.best;
        }
        // The endgame tables settle nearly all that they cover, so they may spare the work of ordering.
        std::array<Child*, packedPits> open;
        std::size_t count = 0;
        for (Child& child : std::span(node.children).first(node.childCount)) {
            if (child.inTable || !settleByLookUp(node, child)) {
                open[count++] = &child;
            } else if (node.isProven()) {
                return node.best;
            }
        }
        const std::span children = std::span(open).first(count);
        // Meanwhile the entries of the others arrive.
        for (Child* child : children) {
            child->promise = child->pit == firstPit || count == 1 || child->stones <= m_endgameStones
                                 ? INT_MAX
                                 : m_tools.order.promiseOf(child->move, child->pit,
                                                           {node.stones, node.need, m_endgameStones});
        }
        Queue queue;
        queue.size = 0;
        for (Child* child : children) {
            if (!child->inTable || !settleByLookUp(node, *child)) {
                enqueue(queue, *child);
            } else if (node.isProven()) {
                return node.best;
            }
        }
        descend(node, queue, likely);
        return node.best;
    }

    bool settleByLookUp(Node& node, Child& child) const
    {
        if (child.inTable) {
            child.known = m_tools.table.find(child.key, child.stones);
        } else {
            const bool isEndgame = child.stones <= m_endgameStones;
            child.known = {isEndgame ? child.slot.read() : TakeRange{0, child.stones}, BoardTable::noPit};
        }
        const TakeRange reply = child.known.take;
        const TakeRange take = child.move.movesAgain
                                   ? TakeRange{child.move.banked + reply.least, child.move.banked + reply.most}
                                   : TakeRange{node.stones - reply.most, node.stones - reply.least};
        if (take.least < node.need && take.most >= node.need) {
            return false;
        }
        node.settle(take.least >= node.need ? take.least : take.most, child.pit);
        return true;
    }

    static void enqueue(Queue& queue, Child& child)
    {
        int place = queue.size++;
        for (; place > 0 && queue.children[place - 1]->promise <= child.promise; --place) {
            queue.children[place] = queue.children[place - 1];
        }
        queue.children[place] = &child;
    }

    void descend(Node& node, Queue& queue, bool likely)
    {
        const bool shared = m_tools.busy != nullptr && isWorthSharing(node);
        const int moves = queue.size;
        std::array<Node, 2> replies; // to the move in hand and the next, by turns
        int opened = 0;
        for (int index = 0; index < queue.size && !node.isProven(); ++index) {
            Child& child = *queue.children[index];
            if (shared && index > 0 && index < moves && m_tools.busy->contains(child.key)) {
                queue.children[queue.size++] = &child;
                continue;
            }
            // A sibling's search may have come by this child.
            if (index > 0 && child.inTable && settleByLookUp(node, child)) {
                continue;
            }
            // A move that is expected to fail will be followed by the next.
            const bool mayProve = likely && index == 0;
            const int toOpen = std::min(index + (mayProve ? 1 : 2), queue.size);
            for (opened = std::max(opened, index); opened < toOpen; ++opened) {
                openChild(replies[opened % 2], node, *queue.children[opened]);
            }
            std::optional<BusyPositions::Mark> mark;
            if (shared) {
                mark.emplace(*m_tools.busy, child.key);
            }
            const int reply = searchAndStore(child, replies[index % 2], mayProve == child.move.movesAgain);
            node.settle(child.move.movesAgain ? child.move.banked + reply : node.stones - reply, child.pit);
        }
    }

    /// Nearer the end, threads would lose more by telling each other than by doing the same work twice.
    [[nodiscard]] bool isWorthSharing(const Node& node) const
    {
        constexpr int leastStonesToGo = 6;
        return std::min({node.need, node.stones - node.need, node.stones - m_endgameStones}) >= leastStonesToGo;
    }

    int searchAndStore(const Child& child, Node& node, bool likely)
    {
        const std::uint64_t nodesBefore = m_worker.nodes();
        const PackedProof proof = search(node, child.known.pit, likely);
        if (child.inTable) {
            BoardTable::Finding known = child.known;
            if (proof.take >= node.need) {
                known.take.least = proof.take;
                known.pit = proof.pit;
            } else {
                known.take.most = proof.take;
            }
            m_tools.table.store(child.key, child.stones, known, m_worker.nodes() - nodesBefore);
        }
        return proof.take;
    }

    PackedSearchTools m_tools;
    int m_endgameStones;
    Worker& m_worker;
};

} // namespace sowstone::detail
