#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace sowstone {

/// South owns the bottom row, North the top one.
enum class Side : std::uint8_t { South, North };

[[nodiscard]] constexpr Side opponent(Side side)
{
    return side == Side::South ? Side::North : Side::South;
}

/// The most pits that a row can have.
inline constexpr int maxPits = 9;

/// A pit or a store. A move is the cell of the pit that it lifts.
///
/// Ids run in sowing order (South's pits, South's store, North's pits, North's store) and are the
/// same on a board of any size: a smaller board leaves some of them unused.
class Cell {
public:
    static constexpr int perSide = maxPits + 1;
    static constexpr int count = 2 * perSide;

    constexpr Cell() = default;

    /// `index` counts from 0 in sowing order and must be below `maxPits`.
    [[nodiscard]] static constexpr Cell pit(Side side, int index)
    {
        return fromId((static_cast<int>(side) * perSide) + index);
    }
    [[nodiscard]] static constexpr Cell store(Side side) { return pit(side, maxPits); }
    /// `id` must be from 0 to `count - 1`.
    [[nodiscard]] static constexpr Cell fromId(int id)
    {
        Cell cell;
        cell.m_id = static_cast<std::uint8_t>(id);
        return cell;
    }

    [[nodiscard]] constexpr int id() const { return m_id; }
    [[nodiscard]] constexpr Side side() const { return m_id < perSide ? Side::South : Side::North; }
    [[nodiscard]] constexpr int index() const { return m_id < perSide ? m_id : m_id - perSide; }
    [[nodiscard]] constexpr bool isStore() const { return index() == maxPits; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    std::uint8_t m_id = 0;
};

/// A set of cells in one word, which iterates in sowing order.
class CellSet {
public:
    class Iterator {
    public:
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint32_t bits) : m_bits(bits) {}

        constexpr Cell operator*() const { return Cell::fromId(std::countr_zero(m_bits)); }
        constexpr Iterator& operator++()
        {
            m_bits &= m_bits - 1;
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint32_t m_bits = 0;
    };

    constexpr CellSet() = default;

    /// The first `pits` pits of a side.
    [[nodiscard]] static constexpr CellSet row(Side side, int pits)
    {
        return CellSet(((1U << pits) - 1) << Cell::pit(side, 0).id());
    }

    /// The pits of a side whose indices are the bits set in `indices`.
    [[nodiscard]] static constexpr CellSet pits(Side side, std::uint32_t indices)
    {
        return CellSet(indices << Cell::pit(side, 0).id());
    }

    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(m_bits); }
    [[nodiscard]] constexpr bool contains(Cell cell) const { return (m_bits & bit(cell)) != 0; }
    [[nodiscard]] constexpr CellSet with(Cell cell) const { return CellSet(m_bits | bit(cell)); }
    [[nodiscard]] constexpr CellSet without(Cell cell) const { return CellSet(m_bits & ~bit(cell)); }
    /// The members whose id is above that of `cell`.
    [[nodiscard]] constexpr CellSet after(Cell cell) const { return CellSet(m_bits & (~1U << cell.id())); }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(m_bits); }
    [[nodiscard]] static constexpr Iterator end() { return {}; }

    friend constexpr CellSet operator|(CellSet a, CellSet b) { return CellSet(a.m_bits | b.m_bits); }
    friend constexpr bool operator==(CellSet, CellSet) = default;

private:
    constexpr explicit CellSet(std::uint32_t bits) : m_bits(bits) {}
    static constexpr std::uint32_t bit(Cell cell) { return 1U << cell.id(); }

    std::uint32_t m_bits = 0;
};

} // namespace sowstone
