#pragma once

#include "engine/game/game.h"

#include <QCoreApplication>
#include <QStringList>

namespace sowstone {

/// The number of a move, as a record has it: one number covers a turn of each side.
struct MoveNumber {
    int count = 0;
    bool opens = true; ///< it is the first move of that number

    /// Of the move `game.line()[index]`. With the size of that line, of the move that would come next.
    [[nodiscard]] static MoveNumber of(const Game& game, std::size_t index);
    /// That of the last of a game's moves, which is its length; 0 without any.
    [[nodiscard]] static int countOf(std::span<const Move> moves);
    /// As `of`, without counting from the start, where this is the number of the move before.
    [[nodiscard]] MoveNumber next(const Game& game, std::size_t index) const;
    /// `3` or `3…`, for a sentence.
    [[nodiscard]] QString text() const;

    friend bool operator==(const MoveNumber&, const MoveNumber&) = default;
};

/// Moves and pits as a game's players write them, for all that a person reads or hears. Programs get the
/// letters of `toQString`.
class NotationWords {
    Q_DECLARE_TR_FUNCTIONS(NotationWords)

public:
    /// A move from the present position: `C`, in Toguz `76`, in Bao `A7L*`.
    [[nodiscard]] static QString move(const Game& game, const Move& move);
    /// Moves that follow each other from there, as far as they are legal.
    [[nodiscard]] static QStringList moves(Game game, std::span<const Move> moves);
    /// The same with their numbers: `3… 54  4. 76 12`.
    [[nodiscard]] static QString line(Game game, std::span<const Move> moves);
    [[nodiscard]] static QString numbered(const Game& game, const Move& move) { return line(game, {&move, 1}); }
    /// What finds the move `game.line()[index]` in a list: `3… (54)`.
    [[nodiscard]] static QString reference(const Game& game, std::size_t index);

    /// `C` or `A7`; in a game that is written in digits, its number in its row.
    [[nodiscard]] static QString pit(Cell pit, const Rules& rules);
    /// The same where the sentence leaves the row open, which a number does not tell.
    [[nodiscard]] static QString pitSeenBy(Side side, Cell pit, const Rules& rules);
    /// A move's pit and direction, without what comes of it.
    [[nodiscard]] static QString choice(const Move& move, const Rules& rules);
};

} // namespace sowstone
