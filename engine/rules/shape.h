#pragma once

#include "engine/rules/cell.h"

#include <vector>

namespace sowstone {

/// The hollows of a board: all that is needed to draw it empty.
struct Shape {
    enum class Kind : std::uint8_t { Pit, Store, Hand, House, Square };
    /// What each player has beside the pits.
    enum class Ends : std::uint8_t { Stores, Hands, Nothing };

    static constexpr int houseIndex = 4;

    std::uint8_t pits = 6; ///< in a row, without any square
    std::uint8_t rows = 2;
    Ends ends = Ends::Stores;
    bool hasSquares = false; ///< a mandarin square after each row
    bool hasHouses = false;  ///< in each front row

    [[nodiscard]] constexpr bool hasFourRows() const { return rows == 4; }
    [[nodiscard]] constexpr bool hasStores() const { return ends == Ends::Stores; }
    /// The hollows that are sown in one row: its pits, and its square if it has one.
    [[nodiscard]] constexpr int rowLength() const { return pits + (hasSquares ? 1 : 0); }
    /// The pit across the middle of the board from a pit of a front row.
    [[nodiscard]] constexpr Cell opposite(Cell pit) const
    {
        return Cell::pit(opponent(pit.side()), pits - 1 - pit.index());
    }

    [[nodiscard]] bool contains(Cell cell) const;
    [[nodiscard]] Kind kindOf(Cell cell) const;
    /// Whether a move could lift it: it is on this board, and neither a store nor a square.
    [[nodiscard]] bool hasPit(Cell cell) const { return contains(cell) && cell.index() < pits; }

    /// The pits on one side, the front row first.
    [[nodiscard]] std::vector<Cell> pitsOf(Side side) const;
    /// Every hollow: South's pits, its square and its store or hand, then North's.
    [[nodiscard]] std::vector<Cell> cells() const;

    friend bool operator==(const Shape&, const Shape&) = default;
};

} // namespace sowstone
