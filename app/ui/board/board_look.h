#pragma once

#include <cstdint>
#include <string_view>

namespace sowstone {

/// The board and the stones that a game's own players know it by.
struct BoardLook {
    enum class Board : std::uint8_t {
        Plank,   ///< with two long stores
        Carved,  ///< dark, and hinged along its middle
        Boat,    ///< pointed at both ends
        Slots,   ///< long slots where balls lie in pairs, and the two kazans across the middle
        Inlaid,  ///< walnut
        Block,   ///< four rows cut in one piece
        Folding, ///< two leaves
        Chalk,   ///< drawn on a courtyard floor
    };
    enum class Stones : std::uint8_t { Glass, Nickernuts, Cowries, Balls, Marbles, Seeds, Tamarind, Pebbles };

    Board board = Board::Plank;
    Stones stones = Stones::Glass;

    /// `game` is the key of a rules string, such as `oware`.
    [[nodiscard]] static BoardLook of(std::string_view game);

    friend bool operator==(const BoardLook&, const BoardLook&) = default;
};

} // namespace sowstone
