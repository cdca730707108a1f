#pragma once

// Who meets whom in each system.

#include "app/tournament/tournament.h"

namespace sowstone {

/// Everyone has South as often as North, give or take one.
[[nodiscard]] QList<Round> roundRobin(int entrants);
/// Its rounds with games for its last entrant. Those that have begun stay, and rounds are added as needed.
[[nodiscard]] QList<Round> roundRobinWithLatecomer(const Tournament& tournament);

/// The bracket as far as its results decide it. The best seeds have any byes and meet last, and a draw is
/// played again with the sides swapped. The games that still belong in it stay as they are.
[[nodiscard]] QList<Round> knockOut(const Tournament& tournament);
/// A place in a bracket that a game has yet to fill.
inline constexpr int undecided = -2;
/// Who is in each place of each round, from the top; the last has the winner alone.
[[nodiscard]] QList<QList<int>> bracketOf(const Tournament& tournament);
/// Gives its last entrant a bye's place, or draws a larger bracket if no game has begun. Returns whether it
/// could.
[[nodiscard]] bool seatInBracket(Tournament& tournament);

/// The next round.
[[nodiscard]] Round swissRound(const Tournament& tournament);

/// The sides that an entrant has had. Forfeits and byes are on neither.
struct SideRecord {
    int balance = 0; ///< how many more games as South than as North
    int last = 0;    ///< 1 for South, -1 for North, 0 for no game
    int beforeLast = 0;

    [[nodiscard]] static SideRecord of(const QList<Round>& rounds, int entrant);
    void add(int side);
    /// Whether it has South against `other`: it must, or has had less of it, or had it less lately. Among
    /// equals, if `onTie`.
    [[nodiscard]] bool isDueSouth(const SideRecord& other, bool onTie) const;
    /// The side that the next game must not be on, as it would be the third running or three too many.
    [[nodiscard]] int barred() const;
};

/// By `SideRecord::isDueSouth`.
[[nodiscard]] Pairing withFairSides(const QList<Round>& rounds, int first, int second, bool firstOnTie);

} // namespace sowstone
