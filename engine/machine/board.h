#pragma once

#include "engine/machine/ring.h"

namespace sowstone::detail {

/// The machine is compiled for a few sets of these, so that a game pays only for the mechanisms that it has.
namespace feature {
inline constexpr unsigned relays = 1U << 0U;
inline constexpr unsigned harvests = 1U << 1U; ///< and sweeps, and captures of the pits ahead
inline constexpr unsigned claims = 1U << 2U;
inline constexpr unsigned rounds = 1U << 3U; ///< closed pits, and territory
inline constexpr unsigned extras = 1U << 4U; ///< every rarer mechanism
inline constexpr unsigned resows =
    1U << 5U; ///< and what goes with that on four rows: `lift.least`, reversals, both ends
inline constexpr unsigned all = relays | harvests | claims | rounds | extras | resows;
inline constexpr unsigned fourRows = 1U << 6U;
inline constexpr unsigned kichwa = 1U << 7U;
inline constexpr unsigned reports = 1U << 8U; ///< events, and the reasons for refusals
} // namespace feature

/// A position as the machine reads it, with cells as their ids.
template<unsigned Features>
class BoardView {
public:
    [[nodiscard]] static constexpr bool has(unsigned wanted) { return (Features & wanted) != 0; }

    BoardView(const Ring& tables, const Position& seen, Side toMove)
        : ring(tables), position(seen), mover(toMove)
    {
    }

    const Ring& ring;
    const Position& position;
    const Side mover; ///< as it was when the view was made

    [[nodiscard]] const Mechanisms& rules() const { return ring.rules; }
    [[nodiscard]] int operator[](int id) const { return position.cells[id]; }
    [[nodiscard]] bool hasMandarin(int id) const
    {
        return has(feature::extras) && !has(feature::fourRows) && id != nowhere &&
               (position.marks.pieces & bitOf(id)) != 0;
    }
    [[nodiscard]] bool isEmpty(int id) const { return (*this)[id] == 0 && !hasMandarin(id); }

    [[nodiscard]] Pits closed() const { return has(feature::rounds) ? position.marks.closed : 0; }
    [[nodiscard]] Pits claimedBy(Side side) const
    {
        return has(feature::claims) ? position.marks.claimed[indexOf(side)] : 0;
    }
    [[nodiscard]] Pits claimed() const { return claimedBy(Side::South) | claimedBy(Side::North); }
    [[nodiscard]] bool isClaimed(int id) const { return (claimed() & bitOf(id)) != 0; }
    [[nodiscard]] Pits ownedBy(Side side) const
    {
        return ring.sides[indexOf(side)] ^ (has(feature::rounds) ? position.marks.won : 0);
    }
    [[nodiscard]] Side ownerOf(int id) const
    {
        return (ownedBy(Side::South) & bitOf(id)) != 0 ? Side::South : Side::North;
    }
    [[nodiscard]] Pits pitsOf(Whose whose) const
    {
        return whose == Whose::Any ? ~Pits{0} : ownedBy(whose == Whose::Own ? mover : opponent(mover));
    }
    [[nodiscard]] bool isIn(Whose whose, int id) const { return (pitsOf(whose) & bitOf(id)) != 0; }

    [[nodiscard]] Pits occupied() const
    {
        return ~where([](Lanes row) { return row == Lanes{}; }) & everyLane;
    }
    [[nodiscard]] Pits holding(int stones) const
    {
        return where([wanted = inEachLane(stones)](Lanes row) { return row == wanted; });
    }
    [[nodiscard]] Pits holdingAtLeast(int stones) const
    {
        return where([least = inEachLane(stones)](Lanes row) { return row >= least; });
    }
    [[nodiscard]] bool isRowEmpty(Side side) const { return (occupied() & ownedBy(side) & ~claimed()) == 0; }

    [[nodiscard]] int stonesOnBoard() const
    {
        return sumOf(has(feature::fourRows) ? row(0) + row(1) + row(2) + row(3) : row(0) + row(1));
    }
    [[nodiscard]] int stonesIn(Pits pits) const
    {
        int stones = 0;
        for (; pits != 0; pits &= pits - 1) {
            stones += (*this)[std::countr_zero(pits)];
        }
        return stones;
    }
    [[nodiscard]] int unclaimedStones() const { return stonesOnBoard() - stonesIn(claimed()); }
    [[nodiscard]] int score(Side side) const { return position.store(side) + stonesIn(claimedBy(side)); }

    /// On four rows.
    [[nodiscard]] bool facesFullColumn(int id) const
    {
        return (*this)[ring.facing[id]] * (*this)[ring.behind[id]] > 0;
    }

    /// The nearest open pit.
    [[nodiscard]] int after(int id, bool backward) const
    {
        do {
            id = ring.next[backward ? 1 : 0][id];
        } while ((closed() & bitOf(id)) != 0);
        return id;
    }
    [[nodiscard]] bool beginsBackward(int start) const
    {
        return has(feature::extras) && (start >= Starts::toLeft || (ring.backward & bitOf(start)) != 0);
    }
    [[nodiscard]] bool isFirstMove() const { return has(feature::extras) && position.openingMove == 1; }

    [[nodiscard]] bool isTabled() const { return ring.isTabled && closed() == 0; }
    [[nodiscard]] int pathOf(bool backward) const
    {
        return (ring.traits.sowsStore && mover == Side::North) || backward ? 1 : 0;
    }
    [[nodiscard]] static int slotOf(int id) { return has(feature::fourRows) ? Ring::slotOf(id) : id; }
    /// By the tables, of at most `Ring::reach` stones.
    [[nodiscard]] int landingOf(int from, int stones, bool backward) const
    {
        const int last = ring.landings[pathOf(backward)][slotOf(from)][stones].last;
        return has(feature::fourRows) ? last + (from & maxPits) : last;
    }

protected:
    [[nodiscard]] Lanes row(int index) const { return loadLanes(&position.cells[index * maxPits]); }

private:
    static constexpr Pits everyLane = has(feature::fourRows) ? ~Pits{0} : 0xFFFF'FFFF;

    [[nodiscard]] Pits where(auto compare) const
    {
        Pits pits = bitsOf(compare(row(0))) | Pits{bitsOf(compare(row(1)))} << 16U;
        if constexpr (has(feature::fourRows)) {
            pits |= Pits{bitsOf(compare(row(2)))} << 32U | Pits{bitsOf(compare(row(3)))} << 48U;
        }
        return pits;
    }
};

/// The hands that every mechanism moves stones with. They change a position in place, and tell of each change.
template<unsigned Features>
class Board : public BoardView<Features> {
public:
    using View = BoardView<Features>;
    using View::has;
    using Kind = Event::Kind;

    /// `events` may be null.
    Board(const Ring& tables, Position& changed, Side toMove, Events* events)
        : View(tables, changed, toMove), m_events(events)
    {
    }

    [[nodiscard]] Position& edit() const { return const_cast<Position&>(this->position); }

    /// A copy for a function that is not inlined. Built from its parts, it lets the original stay in registers.
    [[nodiscard]] Board rebuilt() const { return {this->ring, edit(), this->mover, m_events}; }

    void report(const Event& event) const
    {
        if (has(feature::reports) && m_events != nullptr) {
            m_events->push_back(event);
        }
    }
    [[nodiscard]] std::size_t reported() const
    {
        return has(feature::reports) && m_events != nullptr ? m_events->size() : 0;
    }
    void takeBack(const Position& before, std::size_t events) const
    {
        edit() = before;
        if (has(feature::reports) && m_events != nullptr) {
            m_events->erase(m_events->begin() + static_cast<std::ptrdiff_t>(events), m_events->end());
        }
    }

    /// Empties a pit by a store of its whole row, which the next load of that row need not wait for.
    int empty(int id) const
    {
        const int stones = (*this)[id];
        storeLanes(&edit().cells[id - (id % maxPits)],
                   this->row(id / maxPits) & this->ring.allBut[id % maxPits].first);
        return stones;
    }
    void add(int id, int stones) const { edit().add(Cell::fromId(id), stones); }
    void credit(Side side, int stones) const
    {
        if constexpr (has(feature::extras)) {
            edit().setStore(side, this->position.store(side) + stones);
        } else {
            edit().add(Cell::store(side), stones);
        }
    }

    /// Takes a pit's stones into the hand, and returns how many.
    int lift(Kind kind, int id, int rule = -1) const
    {
        const int stones = empty(id);
        report(
            {.kind = kind, .from = Cell::fromId(id), .stones = stones, .rule = static_cast<std::int8_t>(rule)});
        return stones;
    }
    void drop(int id) const
    {
        add(id, 1);
        report({.kind = Kind::Sown, .to = Cell::fromId(id), .stones = 1});
    }
    /// Moves the stones of a pit, if it has any, to a store, and returns how many.
    int bank(Kind kind, int id, Side taker, int rule = -1) const
    {
        const int stones = empty(id);
        credit(taker, stones);
        if (stones > 0) {
            report({.kind = kind,
                    .from = Cell::fromId(id),
                    .to = Cell::store(taker),
                    .stones = stones,
                    .rule = static_cast<std::int8_t>(rule)});
        }
        return stones;
    }
    void bankAll(Pits pits, Side taker) const
    {
        for (pits &= this->occupied(); pits != 0; pits &= pits - 1) {
            bank(Kind::Swept, std::countr_zero(pits), taker);
        }
    }
    void bankSome(Kind kind, int id, int stones, Side taker) const
    {
        add(id, -stones);
        credit(taker, stones);
        report({.kind = kind, .from = Cell::fromId(id), .to = Cell::store(taker), .stones = stones});
    }
    void pocket(int stones, Side taker) const
    {
        if (stones > 0) {
            credit(taker, stones);
            report({.kind = Kind::Pocketed, .to = Cell::store(taker), .stones = stones});
        }
    }
    void place(int id, Side owner) const
    {
        edit().setStore(owner, this->position.store(owner) - 1);
        add(id, 1);
        report({.kind = Kind::Placed, .from = Cell::store(owner), .to = Cell::fromId(id), .stones = 1});
    }

    void mark(int id, Mark given) const
    {
        edit().setMark(Cell::fromId(id), given);
        report({.kind = Kind::Marked, .from = Cell::fromId(id), .mark = given});
    }
    void unmark(Pits pits, Mark given) const
    {
        for (; pits != 0; pits &= pits - 1) {
            const Cell pit = Cell::fromId(std::countr_zero(pits));
            edit().setMark(pit, given, false);
            report({.kind = Kind::Unmarked, .from = pit, .mark = given});
        }
    }

    /// The two rows that the mover sows.
    [[nodiscard]] Ring::Rows rows() const { return {this->row(firstRow()), this->row(secondRow())}; }
    void setRows(const Ring::Rows& sown) const
    {
        storeLanes(&edit().cells[firstRow() * maxPits], sown.first);
        storeLanes(&edit().cells[secondRow() * maxPits], sown.second);
    }

private:
    [[nodiscard]] int firstRow() const { return has(feature::fourRows) ? static_cast<int>(this->mover) : 0; }
    [[nodiscard]] int secondRow() const
    {
        return has(feature::fourRows) ? 2 + static_cast<int>(this->mover) : 1;
    }

    Events* m_events;
};

/// What a move did, beyond what its position shows.
struct Played {
    std::optional<Refusal> refusal{};
    bool earnsMove = false;
    bool wasGrandSlam = false;
    bool tookBothEnds = false;
    std::optional<Side> sweeper{};
};

} // namespace sowstone::detail
