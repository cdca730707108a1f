#pragma once

#include "engine/rules/event.h"
#include "engine/rules/move.h"
#include "engine/rules/rules.h"

#include <bit>
#include <cstring>
#include <utility>

namespace sowstone::detail {

/// Pits, each as the bit of its id.
using Pits = std::uint64_t;

/// No store or `nowhere` is ever among some pits, so their bits do not matter.
[[nodiscard]] constexpr Pits bitOf(int id)
{
    return Pits{1} << (static_cast<unsigned>(id) % Cell::firstStore);
}

/// The ways in which a move can begin. Each has a number: its pit's id, and `toLeft` more if it goes left.
struct Starts {
    static constexpr int toLeft = Cell::firstStore;

    Pits usual = 0; ///< to the right, or the only way that the pit goes
    Pits left = 0;

    [[nodiscard]] static int numberOf(const Move& move)
    {
        return move.pit.id() + (move.direction == Direction::Left ? toLeft : 0);
    }

    [[nodiscard]] bool empty() const { return (usual | left) == 0; }
    [[nodiscard]] bool isSingle() const { return usual != left && std::has_single_bit(usual | left); }
    [[nodiscard]] bool contains(int start) const
    {
        return ((start < toLeft ? usual : left) & bitOf(start)) != 0;
    }
    void add(int start) { (start < toLeft ? usual : left) |= bitOf(start); }
    /// Returns whether it was there.
    bool remove(int start)
    {
        const bool had = contains(start);
        usual &= start < toLeft ? ~bitOf(start) : ~Pits{0};
        left &= start < toLeft ? ~Pits{0} : ~bitOf(start);
        return had;
    }
    /// Removes the first, of which there must be one.
    int pop()
    {
        if (usual != 0) {
            return std::countr_zero(std::exchange(usual, usual & (usual - 1)));
        }
        return toLeft + std::countr_zero(std::exchange(left, left & (left - 1)));
    }
};

/// Moves that choose otherwise somewhere along one that is being played: a safari, or a reversal.
using Forks = std::vector<Move>;

enum class Heeded : std::uint8_t { EveryEnd, NoCounts };

/// Plays one round under any rules. It keeps no state, and knows nothing of a swap, of a choice in
/// secret or of the next round.
class Machine {
public:
    virtual ~Machine() = default;

    /// Those of all legal moves, and perhaps of some that `advance` finds to be illegal.
    [[nodiscard]] virtual Starts starts(const Position& position) const = 0;
    /// Makes `child` the position after a move with one of those starts, and looks for the end of the round.
    /// Returns whether the move was legal.
    ///
    /// It does not play the replies to see whether all are endless, which would double its work for a case that
    /// hardly arises. So a search that finds no move in a child must `settle` that.
    [[nodiscard]] virtual bool advance(const Position& position, const Move& move, Position& child,
                                       Forks* forks) const = 0;
    /// The rule against a move of a pit of the board, with its direction if it has a choice.
    [[nodiscard]] virtual std::optional<Refusal> refusal(const Position& position, const Move& move) const = 0;

    /// Plays a legal move, and settles the position. In these four, `events` may be null.
    virtual void play(Position& position, const Move& move, Events* events, Heeded heeded) const = 0;
    /// Sows `pit` and the position's secret one at the same time, and settles the position.
    virtual void playTogether(Position& position, Cell pit, Events* events) const = 0;
    /// Ends the round, passes or seeds a row, where the rules say so.
    virtual void settle(Position& position, Side lastMover, Events* events) const = 0;
    virtual void endByRepetition(Position& position, Events* events) const = 0;

    /// Whether a position that came before `position` could come again after it.
    [[nodiscard]] bool mayRecur(const Position& earlier, const Position& position) const
    {
        const auto same = [&](Side side) { return earlier[Cell::store(side)] == position[Cell::store(side)]; };
        return m_canRepeat && earlier.round == position.round &&
               (m_storesShrink || (same(Side::South) && same(Side::North)));
    }

    /// Whether `position` is among `earlier`, which lead to it, so often that it ends the round.
    [[nodiscard]] bool endsByRepetition(const Position& position, std::span<const Position> earlier) const
    {
        int occurrences = 1;
        for (auto other = earlier.rbegin(); other != earlier.rend() && mayRecur(*other, position); ++other) {
            // The first pits tell nearly all positions apart.
            if (std::memcmp(other->cells.data(), position.cells.data(), sizeof(Pits)) == 0 &&
                *other == position && ++occurrences == m_occurrences) {
                return true;
            }
        }
        return false;
    }

    /// The position after a legal sowing from the last of `line`. A round that it ends is left finished.
    [[nodiscard]] Position after(std::span<const Position> line, const Move& move) const
    {
        Position next = line.back();
        play(next, move, nullptr, Heeded::EveryEnd);
        if (!next.isOver() && endsByRepetition(next, line)) {
            endByRepetition(next, nullptr);
        }
        return next;
    }

    [[nodiscard]] Move moveOf(const Position& position, int start) const
    {
        Move move;
        move.pit = Cell::fromId(start % Starts::toLeft);
        move.mover = position.mover;
        move.onFourRows = position.shape.hasFourRows();
        if ((m_eitherWay & bitOf(start)) != 0) {
            move.direction = start < Starts::toLeft ? Direction::Right : Direction::Left;
        }
        return move;
    }

    /// Calls `visit(move, child)` for the legal moves with one start, until it returns true. `child` is only
    /// room.
    template<class Visit>
    bool anyChild(const Position& position, int start, Position& child, Visit&& visit) const
    {
        const Move first = moveOf(position, start);
        if (!m_forks) {
            return advance(position, first, child, nullptr) && visit(first, child);
        }
        return anyFork(first, [&](const Move& move, Forks* forks) {
            return advance(position, move, child, forks) && visit(move, child);
        });
    }

    template<class Visit>
    void forEachChild(const Position& position, Visit visit) const
    {
        Position child = position; // which is quicker than clearing one
        for (Starts left = starts(position); !left.empty();) {
            anyChild(position, left.pop(), child, [&visit](const Move& move, Position& next) {
                visit(move, next);
                return false;
            });
        }
    }

    /// Calls `attempt(move, forks)` for a move and for the forks that it gathers, until it returns true.
    template<class Attempt>
    static bool anyFork(Move move, Attempt attempt)
    {
        // Far more than any real game has, and few enough that no rules file can make a position take long.
        constexpr std::size_t mostForks = 256;
        Forks forks;
        for (std::size_t next = 0; !attempt(move, forks.size() < mostForks ? &forks : nullptr);
             move = forks[next++]) {
            if (next == std::min(forks.size(), mostForks)) {
                return false;
            }
        }
        return true;
    }

protected:
    Machine(const Mechanisms& rules, const Traits& traits, Pits eitherWay)
        : m_eitherWay(eitherWay), m_occurrences(rules.end.occurrences), m_canRepeat(traits.canRepeat),
          m_storesShrink(rules.mandarins.reseed), m_forks(rules.bao.house || rules.sow.reverse > 0)
    {
    }

private:
    Pits m_eitherWay;
    int m_occurrences;
    bool m_canRepeat;
    bool m_storesShrink;
    bool m_forks;
};

[[nodiscard]] std::unique_ptr<const Machine> makeMachine(const Mechanisms& rules, const Traits& traits,
                                                         const Position& start);

} // namespace sowstone::detail
