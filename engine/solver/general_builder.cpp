#include "engine/solver/general_builder.h"

#include <deque>

namespace sowstone::detail {

namespace {

/// What the mover and the waiter are sure of, or hope for.
struct Promises {
    std::int8_t mover;
    std::int8_t waiter;

    [[nodiscard]] static Promises of(int mover, int waiter)
    {
        return {static_cast<std::int8_t>(mover), static_cast<std::int8_t>(waiter)};
    }
    [[nodiscard]] Promises reversed() const { return {waiter, mover}; }
    [[nodiscard]] Promises atLeast(Promises other) const
    {
        return {std::max(mover, other.mover), std::max(waiter, other.waiter)};
    }
    [[nodiscard]] Promises atMost(Promises other) const
    {
        return {std::min(mover, other.mover), std::min(waiter, other.waiter)};
    }

    friend bool operator==(Promises, Promises) = default;
};

/// The retrograde analysis of one layer. The worth of a repetition depends on where it closes, so a player is
/// sure of a margin only if he can force the game out of the layer with it, or keep it for ever in positions
/// whose repetition gives as much. The first is found by raising values backwards from the ways out, and the
/// second by lowering hopes from the repetitions; each opens new ways for the other.
class GeneralAnalysis {
public:
    GeneralAnalysis(const GeneralLayers& smaller, const std::function<void(double)>& check)
        : m_smaller(smaller), m_rules(smaller.index().rules()), m_check(check), m_stones(smaller.stones() + 1),
          m_count(smaller.index().positionCount(m_stones)),
          m_machine(makeMachine(GeneralIndex::playedOut(m_rules), m_rules.traits(), m_rules.start())),
          m_marks((m_count + 63) / 64)
    {
    }

    LargeMemory run()
    {
        m_nodes.reserve(m_count + 1);
        m_smaller.index().forEachPosition(m_stones, [this](const Position& position) { addNode(position); });
        m_nodes.push_back({.firstMove = static_cast<std::uint32_t>(m_moves.size())});
        linkBackwards();
        forEachIndex([this](std::uint32_t index) { mark(index); });
        do {
            settle([this](std::uint32_t index) {
                return adopt(index, byBestMoves(index, &Node::sure), &Node::sure);
            });
        } while (m_rules.canRepeat() && holdRepetitions());

        LargeMemory layer(m_count * sizeof(GeneralLayers::Entry));
        forEachIndex([this, entries = layer.as<GeneralLayers::Entry>()](std::uint32_t index) {
            entries[index] = {m_nodes[index].sure.mover, m_nodes[index].sure.waiter, m_nodes[index].start};
        });
        return layer;
    }

private:
    struct Node {
        std::uint32_t firstMove = 0;
        std::uint32_t firstParent = 0;
        Promises sure{};
        Promises hoped{};
        Promises repeated{};
        std::int8_t leftByWaysOut = 0; ///< to the waiter
        std::uint8_t start = 0;
    };
    /// One that stays in the layer.
    struct QuietMove {
        std::uint32_t child : 31;
        std::uint32_t movesAgain : 1;
    };
    static constexpr std::uint32_t nodesPerCheck = 4096;

    [[nodiscard]] int worst(int stones) const { return m_rules.countsStones() ? -stones : -1; }

    /// For South, which began with an empty store.
    [[nodiscard]] Promises ofEnd(const Position& ended) const
    {
        const int margin = Margins(m_rules).final(ended, Side::South);
        const int value = m_rules.countsStones() ? margin : std::clamp(margin, -1, 1);
        // The odd stone of an even share goes by the stores.
        const int doubt = m_rules.end().leftovers == Leftovers::Halves ? 2 : 0;
        return Promises::of(value - doubt, -value - doubt);
    }

    [[nodiscard]] Promises ofWayOut(const Position& child) const
    {
        if (child.isOver()) {
            return ofEnd(child);
        }
        const auto entry = m_smaller.find(child);
        const int unknown = worst(child.stonesInPlay());
        const Promises reply = entry ? Promises{entry->mover, entry->waiter} : Promises::of(unknown, unknown);
        const Promises later = child.mover == Side::South ? reply : reply.reversed();
        const int gain = m_rules.countsStones() ? child.store(Side::South) - child.store(Side::North) : 0;
        return Promises::of(later.mover + gain, later.waiter - gain);
    }

    void addNode(const Position& position)
    {
        if (m_nodes.size() % nodesPerCheck == 0) {
            m_done = 0.5 * static_cast<double>(m_nodes.size()) / static_cast<double>(m_count);
            m_check(m_done);
        }
        const Promises least = Promises::of(worst(m_stones), worst(m_stones));
        Node node{.firstMove = static_cast<std::uint32_t>(m_moves.size()),
                  .sure = least,
                  .repeated = least,
                  .leftByWaysOut = INT8_MAX};
        bool hasMove = false;
        m_machine->forEachChild(position, [&](const Move& move, const Position& child) {
            const auto start = static_cast<std::uint8_t>(Starts::numberOf(move));
            node.start = std::exchange(hasMove, true) ? node.start : start;
            const bool stays = !child.isOver() && child.stonesInPlay() == m_stones;
            if (const auto index = stays ? m_smaller.index().indexOf(child) : std::nullopt) {
                m_moves.push_back({*index & INT32_MAX, child.mover == Side::South});
                m_starts.push_back(start);
                return;
            }
            const Promises promises = ofWayOut(child);
            node.start = promises.mover > node.sure.mover ? start : node.start;
            node.sure.mover = std::max(node.sure.mover, promises.mover);
            node.leftByWaysOut = std::min(node.leftByWaysOut, promises.waiter);
        });
        if (!hasMove) {
            node.leftByWaysOut = least.waiter; // how it ends may depend on who moved last
        } else if (m_rules.canRepeat()) {
            Position ended = position;
            m_machine->endByRepetition(ended, nullptr);
            node.repeated = ofEnd(ended);
        }
        m_nodes.push_back(node);
    }

    void linkBackwards()
    {
        forEachIndex([this](std::uint32_t index) {
            forEachMove(index, [this](std::uint32_t move) { ++m_nodes[m_moves[move].child].firstParent; });
        });
        std::uint32_t end = 0;
        for (Node& node : m_nodes) {
            node.firstParent = end += node.firstParent;
        }
        m_parents.resize(m_moves.size());
        forEachIndex([this](std::uint32_t index) {
            forEachMove(index, [&](std::uint32_t move) {
                m_parents[--m_nodes[m_moves[move].child].firstParent] = index;
            });
        });
    }

    void forEachIndex(const auto& visit) const
    {
        for (std::uint32_t index = 0; index < m_count; ++index) {
            if (index % nodesPerCheck == 0) {
                m_check(m_done);
            }
            visit(index);
        }
    }
    void forEachMove(std::uint32_t index, const auto& visit) const
    {
        for (std::uint32_t move = m_nodes[index].firstMove; move < m_nodes[index + 1].firstMove; ++move) {
            visit(move);
        }
    }

    void mark(std::uint32_t index) { m_marks[index / 64] |= std::uint64_t{1} << (index % 64); }
    void markParents(std::uint32_t index)
    {
        for (std::uint32_t parent = m_nodes[index].firstParent; parent < m_nodes[index + 1].firstParent;
             ++parent) {
            mark(m_parents[parent]);
        }
    }

    /// Updates marked positions until none changes. `update` returns whether its position did.
    void settle(const auto& update)
    {
        constexpr double usualVisits = 12;
        for (bool any = true; std::exchange(any, false);) {
            for (std::size_t word = 0; word < m_marks.size(); ++word) {
                while (m_marks[word] != 0) {
                    const auto index =
                        static_cast<std::uint32_t>((64 * word) + std::countr_zero(m_marks[word]));
                    m_marks[word] &= m_marks[word] - 1;
                    if (update(index)) {
                        markParents(index);
                        any = true;
                    }
                    if (++m_visits % nodesPerCheck == 0) {
                        m_done = 0.5 + std::min(static_cast<double>(m_visits) /
                                                    (2 * usualVisits * static_cast<double>(m_count)),
                                                0.5);
                        m_check(m_done);
                    }
                }
            }
        }
    }

    [[nodiscard]] Promises after(std::uint32_t move, Promises Node::* values) const
    {
        const Promises reply = m_nodes[m_moves[move].child].*values;
        return m_moves[move].movesAgain != 0 ? reply : reply.reversed();
    }

    [[nodiscard]] Promises byBestMoves(std::uint32_t index, Promises Node::* values) const
    {
        Promises best{m_nodes[index].sure.mover, m_nodes[index].leftByWaysOut};
        forEachMove(index, [&](std::uint32_t move) {
            const Promises promises = after(move, values);
            best = {std::max(best.mover, promises.mover), std::min(best.waiter, promises.waiter)};
        });
        return best;
    }

    /// Takes up `better`, which rests on those `values` of the replies, and returns whether it is. A player who
    /// follows the moves that last raised his promise never meets a position twice whose repetition gives less.
    bool adopt(std::uint32_t index, Promises better, Promises Node::* values)
    {
        Node& node = m_nodes[index];
        better = better.atLeast(node.sure);
        if (better.mover > node.sure.mover) {
            forEachMove(index, [&](std::uint32_t move) {
                node.start = after(move, values).mover >= better.mover ? m_starts[move] : node.start;
            });
        }
        return std::exchange(node.sure, better) != better;
    }

    /// Finds where a player can keep to repetitions that give more than he is sure of. Returns whether
    /// anywhere.
    bool holdRepetitions()
    {
        forEachIndex([this](std::uint32_t index) {
            Node& node = m_nodes[index];
            node.hoped =
                node.repeated.atMost(Promises::of(-node.sure.waiter, -node.sure.mover)).atLeast(node.sure);
            if (node.hoped != node.sure) {
                mark(index);
            }
        });
        settle([this](std::uint32_t index) {
            Node& node = m_nodes[index];
            if (node.hoped == node.sure) {
                return false;
            }
            const Promises less = byBestMoves(index, &Node::hoped).atMost(node.hoped).atLeast(node.sure);
            return std::exchange(node.hoped, less) != less;
        });
        bool any = false;
        forEachIndex([&](std::uint32_t index) {
            if (adopt(index, m_nodes[index].hoped, &Node::hoped)) {
                markParents(index);
                any = true;
            }
        });
        return any;
    }

    const GeneralLayers& m_smaller;
    const Rules& m_rules;
    const std::function<void(double)>& m_check;
    int m_stones;
    std::size_t m_count;
    std::unique_ptr<const Machine> m_machine;
    std::vector<Node> m_nodes; // and one that ends the last one's moves and parents
    std::deque<QuietMove> m_moves;
    std::deque<std::uint8_t> m_starts;
    std::vector<std::uint32_t> m_parents;
    std::vector<std::uint64_t> m_marks; // of the positions that want looking at
    std::uint64_t m_visits = 0;
    double m_done = 0;
};

} // namespace

std::uint64_t bytesToBuild(const GeneralIndex& index, int stones)
{
    constexpr std::uint64_t perNode = 17;
    constexpr std::uint64_t perMove = 9;
    // A pit is empty the more often, the fewer the stones.
    const std::uint64_t pits = std::uint64_t{2} * index.rules().board().pits;
    const std::uint64_t starts =
        (index.rules().board().shared ? pits : pits / 2) * (index.rules().hasDirections() ? 2 : 1);
    return index.positionCount(stones) * (perNode + (perMove * starts * stones / (stones + pits - 1)));
}

void buildNextLayer(GeneralLayers& layers, const std::function<void(double)>& check)
{
    layers.push(GeneralAnalysis(layers, check).run());
}

} // namespace sowstone::detail
