// Moves and positions as text.
#pragma once

#include "engine/rules/move.h"
#include "engine/rules/rules.h"

#include <tl/expected.hpp>

namespace sowstone {

/// `A`.. for South's pits and `a`.. for North's, on two rows.
[[nodiscard]] char toLetter(Cell pit);
/// Nothing unless `letter` names one of the first `pits` of a row.
[[nodiscard]] std::optional<Cell> pitFromLetter(char letter, int pits = maxPits);
/// From 1, in sowing order: South's row, then North's.
[[nodiscard]] int toNumber(Cell pit, int pits);
/// `C` or `c`; on four rows `A7` or `b2`.
[[nodiscard]] std::string nameOf(Cell pit, const Shape& shape);

/// The canonical form: `C`, `x`, `CR`, `a5R>` or `A2r1`.
[[nodiscard]] std::string toString(const Move& move);
/// Single letters run together, as in `CFa`. If any move is longer, all have a space between them.
[[nodiscard]] std::string toString(std::span<const Move> moves);

/// A move as it is written, which may leave out what the position makes plain.
struct WrittenMove {
    Move move;
    bool namesSide = true; ///< otherwise its pit is the mover's

    /// What `Game::play` takes.
    [[nodiscard]] Move in(const Position& position) const;
};

struct MoveTextError {
    enum class Kind : std::uint8_t { NotAMove, OutOfRange };

    Kind kind;
    std::string text; ///< the word at fault
};

/// Reads moves as people write them; on two rows, a number across both may stand for its letter. Whether they
/// are legal is for the game to say.
[[nodiscard]] tl::expected<std::vector<WrittenMove>, MoveTextError> parseMoves(std::string_view text,
                                                                               const Rules& rules);

/// The pits, the stores or hands, the side to move, and what else the game keeps: `…-0-0-S-r2N-m1:0`.
[[nodiscard]] std::string toString(const Position& position);
/// One field of that text: `4`, `6H`, `C` or `d3`.
[[nodiscard]] std::string fieldOf(const Position& position, Cell cell);

struct PositionError {
    enum class Kind : std::uint8_t {
        WrongLength,   ///< `found` fields where the rules need `expected`
        BadCount,      ///< `text` is not a number of stones
        BadSide,       ///< `text` is neither S nor N
        TooManyStones, ///< more than `expected`
        NotInGame,     ///< the mark or field in `text`
        MissingField,  ///< such as `text`
        NoTuzdyksInGame,
        SecondTuzdyk,
        TuzdykInLastPit,
        TuzdyksOfSameNumber,
        BadRound,
        BadSets,
        BadOwnership,
        MisplacedHouse,
        MisplacedTakasia,
        MisplacedMandarin,
        NoOpenPit,
        NoHands,
        DebtTooLarge,
    };

    Kind kind;
    std::string text{};
    int found = 0;
    int expected = 0;
};

/// Reads a position as it is written. Pass it through `settled`, or start a `Game` from it, before play.
[[nodiscard]] tl::expected<Position, PositionError> parsePosition(std::string_view text, const Rules& rules);

} // namespace sowstone
