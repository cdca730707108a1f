#pragma once

#include "engine/game/game_result.h"
#include "engine/rules/shape.h"

#include <array>
#include <cstring>
#include <optional>

namespace sowstone {

/// The most stones that a position can hold in all, so that a cell is one byte.
inline constexpr int maxStones = 255;
/// The most that a store can owe, in a game that lends stones.
inline constexpr int maxDebt = 25;
/// The most that a position with mandarins can hold. With a debt, its largest margin is still one that a search
/// can.
inline constexpr int maxPointsWithDebts = 200;

/// What is special about a pit. Of several, the first is the most telling.
enum class Mark : std::uint8_t {
    None,
    Tuzdyk, ///< claimed by the side across the board, whose store gets its stones at once
    Closed,
    Mandarin,
    House, ///< still owned
    Takasia,
    ClaimedBySouth,
    ClaimedByNorth,
    Taboo,
    Won, ///< it belongs to the other side for this round
    Untouched,
};

/// What one round of a game leaves to the next.
enum class Carry : std::uint8_t { Nothing, Stones, Sets, Pits };

/// A position of any game: a value that knows no rules.
struct alignas(16) Position {
    /// The marked pits, each as the bit of its id. Only `untouched` reaches the back rows.
    struct Marks {
        std::uint32_t closed = 0;
        std::uint32_t won = 0;
        std::array<std::uint32_t, 2> claimed{}; ///< by side
        std::uint32_t pieces = 0;               ///< mandarins, or houses
        std::uint32_t barred = 0;               ///< taboo, or under takasia
        std::uint64_t untouched = 0;

        [[nodiscard]] bool any() const
        {
            return (closed | won | claimed[0] | claimed[1] | pieces | barred | untouched) != 0;
        }
        friend bool operator==(const Marks&, const Marks&) = default;
    };

    /// By id. The one beyond them is always 0, so that it can stand for a pit that is not there.
    std::array<std::uint8_t, Cell::count + 1> cells{};
    Shape shape{};
    Marks marks{};
    std::array<std::uint8_t, 2> debts{}; ///< by side; a store with a debt is empty
    std::array<std::uint8_t, 2> sets{};  ///< won by each side
    Side mover = Side::South;
    GameResult result = GameResult::Unfinished;
    Carry carry = Carry::Nothing;
    std::uint8_t round = 1;
    Side opener = Side::South;      ///< of this round, if there are several
    std::uint8_t openingMove = 0;   ///< the number in its round of the move to come, while a rule goes by that
    std::uint8_t mandarinWorth = 0; ///< in stones
    bool claimsAreTuzdyks = false;
    bool earned = false; ///< the move to come, where such a move cannot earn another
    bool swapOpen = false;
    bool resultIsWritten = false; ///< its text names the winner
    /// Both players choose a pit, one after the other and unseen, and then sow at the same time.
    bool together = false;
    std::uint8_t secret = 0;               ///< the number from 1 of the pit that the first of them has chosen
    std::array<std::uint8_t, 7> padding{}; ///< so that a copy is eight whole vectors

    [[nodiscard]] Side toMove() const { return mover; }
    [[nodiscard]] bool isOver() const { return result != GameResult::Unfinished; }

    /// The pit that the side which is not to move has chosen, and the mover must not see.
    [[nodiscard]] std::optional<Cell> secretPit() const
    {
        return secret == 0 ? std::nullopt : std::optional(Cell::pit(opponent(mover), secret - 1));
    }
    /// As the mover may know it: with both still to choose.
    [[nodiscard]] Position withoutSecret() const
    {
        Position known = *this;
        known.secret = 0;
        return known;
    }

    [[nodiscard]] int operator[](Cell cell) const { return cells[cell.id()]; }
    /// The total of all cells must stay within `maxStones`.
    void set(Cell cell, int stones) { cells[cell.id()] = static_cast<std::uint8_t>(stones); }
    void add(Cell cell, int stones) { set(cell, (*this)[cell] + stones); }

    [[nodiscard]] bool has(Cell cell, Mark given) const;
    /// The most telling one.
    [[nodiscard]] Mark mark(Cell cell) const;
    /// It must be a mark that this game has.
    void setMark(Cell pit, Mark given, bool on = true);
    /// Marks the pits so that South owns this many, from 1 to all but one.
    void sharePits(int southsPits);
    [[nodiscard]] Side owner(Cell cell) const
    {
        return has(cell, Mark::Won) ? opponent(cell.side()) : cell.side();
    }

    /// Below zero with a debt.
    [[nodiscard]] int store(Side side) const { return (*this)[Cell::store(side)] - debts[indexOf(side)]; }
    void setStore(Side side, int stones);
    /// What a side has to show: its store and the pits that it has claimed, or without stores all its stones.
    [[nodiscard]] int tally(Side side) const
    {
        if (!shape.hasStores()) {
            return store(side) + stonesInRow(side);
        }
        return store(side) + (marks.claimed[indexOf(side)] == 0 ? 0 : stonesIn(marks.claimed[indexOf(side)]));
    }
    [[nodiscard]] int margin(Side side) const { return tally(side) - tally(opponent(side)); }

    /// In the unclaimed pits that `side` owns; on four rows, in both of its rows.
    [[nodiscard]] int stonesInRow(Side side) const
    {
        const bool isPlain = (marks.won | marks.claimed[0] | marks.claimed[1]) == 0 && !shape.hasSquares;
        return isPlain ? stonesOnSide(side) : stonesOwnedBy(side);
    }
    /// All that is in no store or hand, with each mandarin at its worth.
    [[nodiscard]] int stonesInPlay() const
    {
        const int mandarins = (marks.pieces == 0 ? 0 : 1) + ((marks.pieces & (marks.pieces - 1)) == 0 ? 0 : 1);
        return stonesOnSide(Side::South) + stonesOnSide(Side::North) + (mandarins * mandarinWorth);
    }
    [[nodiscard]] int totalStones() const { return stonesInPlay() + store(Side::South) + store(Side::North); }

    /// The same game with South and North in each other's place.
    [[nodiscard]] Position turnedRound() const;

    /// Libraries store it, so it is the same in every release.
    [[nodiscard]] std::uint64_t hash() const;
    /// The same of the pits, their marks and the turn alone. Two seeds give independent hashes.
    [[nodiscard]] std::uint64_t hashOfBoard(std::uint64_t seed = 0) const;

    friend bool operator==(const Position&, const Position&) = default;

private:
    /// Eight pits, from one whose index is 0 or 8.
    [[nodiscard]] std::uint64_t eightFrom(Cell first) const
    {
        std::uint64_t word = 0;
        std::memcpy(&word, &cells[first.id()], sizeof word);
        return word;
    }
    [[nodiscard]] int stonesOnSide(Side side) const
    {
        // No sum passes 255, so words add and one multiplication totals their bytes without a carry.
        constexpr std::uint64_t eachByte = 0x0101010101010101;
        const std::uint64_t sums = eightFrom(Cell::pit(side, 0)) + eightFrom(Cell::pit(side, 8)) +
                                   eightFrom(Cell::backPit(side, 0)) + eightFrom(Cell::backPit(side, 8));
        return static_cast<int>((sums * eachByte) >> 56U);
    }
    [[nodiscard]] int stonesIn(std::uint32_t pits) const;
    [[nodiscard]] int stonesOwnedBy(Side side) const;
};

} // namespace sowstone
