#pragma once

#include "engine/rules/cell.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>

namespace sowstone {

/// The most stones that a position can hold in all, so that a cell is one byte.
inline constexpr int maxStones = 255;

namespace detail {

template<class Value>
[[nodiscard]] std::uint64_t hashOfBytes(const Value& value)
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Value) / 8>>(value)) {
        hash = (hash ^ word) * goldenRatio;
        hash ^= hash >> 32U;
    }
    return hash * goldenRatio;
}

} // namespace detail

/// The stones on a board and whose move it is: a 24-byte value that knows no rules.
class Position {
public:
    /// A board with `pits` pits a row (1 to `maxPits`), `stones` in each, and empty stores.
    explicit Position(int pits = 6, int stones = 0, Side toMove = Side::South)
        : m_pits(static_cast<std::uint8_t>(pits)), m_toMove(toMove)
    {
        for (const Cell pit : allPits()) {
            set(pit, stones);
        }
    }

    [[nodiscard]] int pits() const { return m_pits; }
    [[nodiscard]] CellSet row(Side side) const { return CellSet::row(side, m_pits); }
    [[nodiscard]] CellSet allPits() const { return row(Side::South) | row(Side::North); }
    [[nodiscard]] CellSet allCells() const
    {
        return allPits().with(Cell::store(Side::South)).with(Cell::store(Side::North));
    }
    [[nodiscard]] Cell opposite(Cell pit) const
    {
        return Cell::pit(opponent(pit.side()), m_pits - 1 - pit.index());
    }

    [[nodiscard]] Side toMove() const { return m_toMove; }
    void setToMove(Side side) { m_toMove = side; }

    [[nodiscard]] int operator[](Cell cell) const { return m_cells[slot(cell)]; }
    [[nodiscard]] int store(Side side) const { return (*this)[Cell::store(side)]; }
    /// The total of all cells must stay within `maxStones`.
    void set(Cell cell, int stones) { m_cells[slot(cell)] = static_cast<std::uint8_t>(stones); }
    void add(Cell cell, int stones) { set(cell, (*this)[cell] + stones); }

    [[nodiscard]] int stonesInRow(Side side) const
    {
        // No sum passes 255, so one multiplication adds eight bytes without a carry between them.
        constexpr std::uint64_t eachByte = 0x0101010101010101;
        std::uint64_t firstEight = 0;
        std::memcpy(&firstEight, &m_cells[slot(Cell::pit(side, 0))], sizeof firstEight);
        return static_cast<int>((firstEight * eachByte) >> 56U) + (*this)[Cell::pit(side, maxPits - 1)];
    }
    [[nodiscard]] int stonesInPlay() const { return stonesInRow(Side::South) + stonesInRow(Side::North); }
    [[nodiscard]] int totalStones() const { return stonesInPlay() + store(Side::South) + store(Side::North); }
    /// The store of `side` less that of its opponent.
    [[nodiscard]] int margin(Side side) const { return store(side) - store(opponent(side)); }

    /// Every ending sweeps the board, so a game is over exactly when its pits are empty.
    [[nodiscard]] bool isOver() const { return stonesInPlay() == 0; }
    /// The side with the larger store, which in a finished position is the winner.
    [[nodiscard]] std::optional<Side> leader() const
    {
        const int lead = margin(Side::South);
        return lead == 0 ? std::nullopt : std::optional(lead > 0 ? Side::South : Side::North);
    }

    /// The pit in the opponent's row that `claimant` has made its tuzdyk.
    [[nodiscard]] std::optional<Cell> tuzdyk(Side claimant) const
    {
        const int number = m_tuzdykNumbers[static_cast<std::size_t>(claimant)];
        return number == 0 ? std::nullopt : std::optional(Cell::pit(opponent(claimant), number - 1));
    }
    [[nodiscard]] bool isTuzdyk(Cell cell) const { return tuzdyk(opponent(cell.side())) == cell; }
    /// Makes `pit` the tuzdyk of the side opposite to it.
    void setTuzdyk(Cell pit)
    {
        m_tuzdykNumbers[static_cast<std::size_t>(opponent(pit.side()))] =
            static_cast<std::uint8_t>(pit.index() + 1);
    }

    friend bool operator==(const Position& a, const Position& b)
    {
        return std::memcmp(&a, &b, sizeof(Position)) == 0;
    }

    /// Equal positions hash alike, on every run.
    [[nodiscard]] std::uint64_t hash() const { return detail::hashOfBytes(*this); }

private:
    static constexpr std::size_t slot(Cell cell) { return static_cast<std::size_t>(cell.id()); }

    std::array<std::uint8_t, Cell::count> m_cells{};
    std::array<std::uint8_t, 2> m_tuzdykNumbers{}; // by claimant: 1 to 9, or 0 for none
    std::uint8_t m_pits;
    Side m_toMove;
};

} // namespace sowstone
