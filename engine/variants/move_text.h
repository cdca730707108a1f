#pragma once
// Not part of the stable interface.

#include "engine/rules/notation.h"
#include "engine/variants/contest.h"

namespace sowstone {

/// `C` or `c`; on four rows `A7` or `b2`.
[[nodiscard]] std::string nameOf(Place pit, const Shape& shape);

/// The canonical form: `C`, `x`, `CR`, `a5R>` or `A2r1`.
[[nodiscard]] std::string toString(const Move& move, const Variant& variant);

/// The move `game.line()[index]` as its players write it: in Bao, a takasa has a star, or two for a takasia.
[[nodiscard]] std::string shownText(const Contest& game, std::size_t index);

/// Single letters run together, and longer moves have a space between them.
[[nodiscard]] std::string toString(std::span<const Move> moves, const Variant& variant);

/// A move as it is written, which may leave out what the position makes plain.
struct WrittenMove {
    Move move;
    bool namesSide = true; ///< otherwise its pit is the mover's

    /// What `Contest::play` takes.
    [[nodiscard]] Move in(const State& state) const;
};

/// Reads moves as people write them. Whether they are legal is for the game to say.
[[nodiscard]] tl::expected<std::vector<WrittenMove>, MoveTextError> parseMoves(std::string_view text,
                                                                               const Variant& variant);

/// Plays written moves as `Contest::playAll` does.
tl::expected<void, Obstacle> playAll(Contest& game, std::span<const WrittenMove> moves, bool recorded = false);

} // namespace sowstone
