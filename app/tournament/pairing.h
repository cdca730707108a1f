#pragma once

#include "engine/game/outcome.h"

#include <QList>
#include <QUuid>

namespace sowstone {

/// A game of a tournament, or a bye. Players are indices of its entrants. South starts.
struct Pairing {
    static constexpr int nobody = -1;
    static constexpr int mostStones = 9999;
    enum class Result : std::uint8_t {
        Open,
        SouthWon,
        NorthWon,
        Draw,
        SouthByForfeit,
        NorthByForfeit,
        BothAbsent
    };

    int south = nobody;
    int north = nobody; ///< nobody for a bye
    int board = 0;      ///< from 1; none for a bye. It stays when other games of the round change.
    Result result = Result::Open;
    std::optional<Outcome::Score> stones{};
    bool counts = false; ///< for the leaderboard, which a result from a file does not
    QUuid game{};        ///< the library's, if it was begun here or its result counts

    [[nodiscard]] bool isBye() const { return north == nobody; }
    [[nodiscard]] bool has(int entrant) const { return south == entrant || north == entrant; }
    [[nodiscard]] int opponentOf(int entrant) const { return south == entrant ? north : south; }
    [[nodiscard]] bool isBegun() const { return result != Result::Open || !game.isNull(); }
    [[nodiscard]] bool joinsSameAs(const Pairing& other) const { return has(other.south) && has(other.north); }

    friend bool operator==(const Pairing&, const Pairing&) = default;
};

using Round = QList<Pairing>;

/// Whether both players were there.
[[nodiscard]] constexpr bool isPlayed(Pairing::Result result)
{
    using enum Pairing::Result;
    return result == SouthWon || result == NorthWon || result == Draw;
}

/// The index of an entrant's first pairing, or -1.
[[nodiscard]] qsizetype seatOf(const Round& round, int entrant);
/// Without the byes. A knock-out keeps its games in the order of its bracket.
[[nodiscard]] Round gamesByBoard(Round round);
/// Gives each game without a board the lowest that is free. A game that is played again keeps its own.
void numberBoards(Round& round);
/// The same, and puts the games in the order of their boards, with the byes last.
void arrangeBoards(Round& round);

} // namespace sowstone
