#pragma once

#include "engine/rules/rules.h"

namespace sowstone::detail {

struct MarginRange {
    int least;
    int most;
};

/// What a round is worth, in stones, to those who search it.
class Margins {
public:
    explicit Margins(const Rules& rules)
        : m_countsStones(rules.countsStones()),
          m_storesOnlyGrow(m_countsStones && !rules.mechanisms().mandarins.reseed),
          m_ignoresStores(m_storesOnlyGrow && !rules.traits().scoresMatter)
    {
    }

    /// Of a finished round. Where no stones are counted, a win is worth all of them.
    [[nodiscard]] int final(const Position& finished, Side side) const
    {
        if (m_countsStones) {
            return finished.margin(side);
        }
        return finished.result == GameResult::Draw
                   ? 0
                   : (finished.result == winFor(side) ? 1 : -1) * finished.totalStones();
    }

    /// The part of the mover's final margin that no move can change.
    [[nodiscard]] int secured(const Position& position) const
    {
        if (position.isOver()) {
            return final(position, position.mover);
        }
        return m_storesOnlyGrow ? position.store(position.mover) - position.store(opponent(position.mover)) : 0;
    }

    /// What the mover's final margin is sure to lie within.
    [[nodiscard]] MarginRange rangeOf(const Position& position) const
    {
        // Debts widen a margin beyond the stones.
        const int open = position.isOver()  ? 0
                         : m_storesOnlyGrow ? position.stonesInPlay()
                         : m_countsStones   ? maxStones
                                            : position.totalStones();
        return {secured(position) - open, secured(position) + open};
    }

    [[nodiscard]] bool storesOnlyGrow() const { return m_storesOnlyGrow; }
    /// Whether positions that differ only in their stores play alike.
    [[nodiscard]] bool ignoresStores() const { return m_ignoresStores; }
    /// The same for positions that have the same to gain beyond what is `secured`.
    [[nodiscard]] std::uint64_t keyOf(const Position& position) const
    {
        return m_ignoresStores ? position.hashOfBoard() : position.hash();
    }

private:
    bool m_countsStones;
    bool m_storesOnlyGrow;
    bool m_ignoresStores;
};

} // namespace sowstone::detail
