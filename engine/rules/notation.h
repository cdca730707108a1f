#pragma once

#include "engine/rules/rules.h"

#include <tl/expected.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sowstone {

/// `A`.. for South's pits and `a`.. for North's.
[[nodiscard]] char toLetter(Cell pit);
/// Nothing unless `letter` names a pit of the largest board.
[[nodiscard]] std::optional<Cell> pitFromLetter(char letter);

/// From 1, in sowing order: South's row, then North's.
[[nodiscard]] int toNumber(Cell pit, int pits);

/// Letters run together, as in `CFa`.
[[nodiscard]] std::string toString(std::span<const Cell> moves);

struct MoveTextError {
    enum class Kind : std::uint8_t { NotAMove, OutOfRange };
    Kind kind;
    std::string text; ///< the word at fault
};

/// Reads moves for a board of `pits` pits a row: letters, which may run together, or numbers separated by
/// whitespace. Whether they are legal is for the game to say.
[[nodiscard]] tl::expected<std::vector<Cell>, MoveTextError> parseMoves(std::string_view text, int pits);

/// South's pits, North's pits, both stores and the side to move: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
/// A tuzdyk is `X`.
[[nodiscard]] std::string toString(const Position& position);

struct PositionError {
    enum class Kind : std::uint8_t {
        WrongLength, ///< `found` fields where the rules need `expected`
        BadCount,    ///< `text` is not a number of stones
        BadSide,     ///< `text` is neither S nor N
        TooManyStones,
        NoTuzdyksInGame,
        SecondTuzdyk,
        TuzdykInLastPit,
        TuzdyksOfSameNumber,
    };
    Kind kind;
    std::string text{};
    int found = 0;
    int expected = 0;
};

/// Reads a position as it is written. Pass it through `settled`, or start a `Game` from it, before play.
[[nodiscard]] tl::expected<Position, PositionError> parsePosition(std::string_view text, const Rules& rules);

} // namespace sowstone
