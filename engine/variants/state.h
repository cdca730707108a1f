#pragma once
// Not part of the stable interface.

#include "engine/game/game_result.h"
#include "engine/variants/shape.h"

namespace sowstone {

/// What is special about a pit of a front row.
enum class Mark : std::uint8_t {
    None,
    Tuzdyk,
    Closed,
    Mandarin,
    House, ///< still owned
    Takasia,
    Won, ///< it belongs to the other side for this round
};

/// What one round of a game leaves to the next.
enum class Carry : std::uint8_t { Nothing, Stones, Sets, Pits };

/// A position of any game. Like `Position`, it knows no rules.
struct State {
    std::array<std::uint8_t, Place::count> cells{};
    std::array<Mark, Cell::count> marks{};
    std::array<std::uint8_t, 2> debts{}; ///< by side; a store with a debt is empty
    std::array<std::uint8_t, 2> sets{};  ///< won by each side
    Shape shape{};
    Side mover = Side::South;
    Carry carry = Carry::Nothing;
    std::uint8_t round = 1;
    Side opener = Side::South;      ///< of this round, if there are several
    std::uint8_t mandarinWorth = 0; ///< in stones
    bool swapOpen = false;
    GameResult result = GameResult::Unfinished;
    bool resultIsWritten = false; ///< the pits do not show it

    State() = default;
    State(const Position& position);

    /// The pits, tuzdyks and stores of a board of two rows.
    [[nodiscard]] Position position() const;
    void setPosition(const Position& position);

    [[nodiscard]] Side toMove() const { return mover; }
    [[nodiscard]] bool isOver() const { return result != GameResult::Unfinished; }

    [[nodiscard]] int operator[](Place place) const { return cells[place.id()]; }
    void set(Place place, int stones) { cells[place.id()] = static_cast<std::uint8_t>(stones); }
    void add(Place place, int stones) { set(place, (*this)[place] + stones); }

    [[nodiscard]] Mark mark(Place place) const { return place.isBack() ? Mark::None : marks[place.id()]; }
    void setMark(Place pit, Mark given) { marks.at(pit.id()) = given; }
    [[nodiscard]] Side owner(Place place) const
    {
        return mark(place) == Mark::Won ? opponent(place.side()) : place.side();
    }

    /// Below zero with a debt.
    [[nodiscard]] int store(Side side) const
    {
        return (*this)[Place::store(side)] - debts[static_cast<std::size_t>(side)];
    }
    void setStore(Side side, int stones);
    /// What a side has to show: its store, or on four rows all of its stones.
    [[nodiscard]] int tally(Side side) const;
    [[nodiscard]] int margin(Side side) const { return tally(side) - tally(opponent(side)); }

    /// In the pits that `side` owns; on four rows, in its front row.
    [[nodiscard]] int stonesInRow(Side side) const;
    /// All that is in no store or hand, with each mandarin at its worth.
    [[nodiscard]] int stonesInPlay() const;
    [[nodiscard]] int totalStones() const { return stonesInPlay() + store(Side::South) + store(Side::North); }

    /// Equal states hash alike, on every run.
    [[nodiscard]] std::uint64_t hash() const;

    friend bool operator==(const State& a, const State& b) { return std::memcmp(&a, &b, sizeof(State)) == 0; }
};

} // namespace sowstone
