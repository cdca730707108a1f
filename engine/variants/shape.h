#pragma once
// Not part of the stable interface.

#include "engine/variants/place.h"

#include <vector>

namespace sowstone {

/// The hollows of a board: all that is needed to draw it empty.
struct Shape {
    enum class Plan : std::uint8_t {
        TwoRows,   ///< and a store each
        Mandarins, ///< the same, with a mandarin square after each row
        FourRows,  ///< and nothing else
        Houses,    ///< four rows, with a house in each front row and stones in hand
    };
    enum class Kind : std::uint8_t { Pit, Store, Hand, House, Square };

    static constexpr int houseIndex = 4;

    Plan plan = Plan::TwoRows;
    std::uint8_t pits = 6; ///< in a row, without any square

    [[nodiscard]] constexpr bool hasFourRows() const { return plan == Plan::FourRows || plan == Plan::Houses; }
    /// The hollows that are sown in one row: its pits, and its square if it has one.
    [[nodiscard]] constexpr int rowLength() const { return pits + (plan == Plan::Mandarins ? 1 : 0); }
    /// The pit across the middle of the board from a pit of a front row.
    [[nodiscard]] constexpr Place opposite(Place pit) const
    {
        return Place::pit(opponent(pit.side()), pits - 1 - pit.index());
    }

    [[nodiscard]] bool contains(Place place) const;
    [[nodiscard]] Kind kindOf(Place place) const;
    /// Whether a move could lift it: it is on this board, and neither a store nor a square.
    [[nodiscard]] bool hasPit(Place place) const { return contains(place) && place.index() < pits; }
    /// The pits on one side, the front row first.
    [[nodiscard]] std::vector<Place> pitsOf(Side side) const;
    /// Every hollow: South's pits, its square and its store or hand, then North's.
    [[nodiscard]] std::vector<Place> places() const;

    friend bool operator==(const Shape&, const Shape&) = default;
};

} // namespace sowstone
