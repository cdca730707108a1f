#pragma once

#include <bitset>
#include <cstdint>
#include <initializer_list>

namespace sowstone {

/// South owns the bottom of the board, North the top.
enum class Side : std::uint8_t { South, North };

[[nodiscard]] constexpr Side opponent(Side side)
{
    return side == Side::South ? Side::North : Side::South;
}

/// The index of a side in a pair of values.
[[nodiscard]] constexpr std::size_t indexOf(Side side)
{
    return static_cast<std::size_t>(side);
}

/// The most pits that a row can have.
inline constexpr int maxPits = 16;

/// A pit or a store.
///
/// Ids run through South's front row, North's, South's back row, North's, and the two stores. They are the same
/// on a board of any size, which leaves some of them unused.
class Cell {
public:
    static constexpr int firstBackPit = 2 * maxPits;
    static constexpr int firstStore = 4 * maxPits;
    static constexpr int count = firstStore + 2;

    constexpr Cell() = default;

    /// `index` counts from 0 at its owner's first pit. On four rows, this is in the front row.
    [[nodiscard]] static constexpr Cell pit(Side side, int index)
    {
        return fromId((static_cast<int>(side) * maxPits) + index);
    }
    [[nodiscard]] static constexpr Cell backPit(Side side, int index)
    {
        return fromId(firstBackPit + pit(side, index).id());
    }
    /// In Bao it holds the stones in hand.
    [[nodiscard]] static constexpr Cell store(Side side) { return fromId(firstStore + static_cast<int>(side)); }

    /// `id` must be from 0 to `count - 1`.
    [[nodiscard]] static constexpr Cell fromId(int id)
    {
        Cell cell;
        cell.m_id = static_cast<std::uint8_t>(id);
        return cell;
    }

    [[nodiscard]] constexpr int id() const { return m_id; }
    [[nodiscard]] constexpr bool isStore() const { return m_id >= firstStore; }
    [[nodiscard]] constexpr bool isBack() const { return (m_id & firstBackPit) != 0; }
    /// The side of the board that it is on. `Position::owner` says whose it is.
    [[nodiscard]] constexpr Side side() const
    {
        return static_cast<Side>((isStore() ? m_id : m_id / maxPits) % 2);
    }
    /// Within its row; `maxPits` for a store.
    [[nodiscard]] constexpr int index() const { return isStore() ? maxPits : m_id % maxPits; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    std::uint8_t m_id = 0;
};

class CellSet {
public:
    CellSet(std::initializer_list<Cell> cells = {})
    {
        for (const Cell cell : cells) {
            insert(cell);
        }
    }

    void insert(Cell cell) { m_bits.set(cell.id()); }
    [[nodiscard]] bool contains(Cell cell) const { return m_bits.test(cell.id()); }
    [[nodiscard]] bool empty() const { return m_bits.none(); }
    [[nodiscard]] int size() const { return static_cast<int>(m_bits.count()); }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    std::bitset<Cell::count> m_bits;
};

} // namespace sowstone
