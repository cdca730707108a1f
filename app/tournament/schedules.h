#pragma once

// Who meets whom in each system.

#include "app/tournament/tournament.h"

namespace sowstone {

/// Everyone has South as often as North, give or take one.
[[nodiscard]] QList<Round> roundRobin(int entrants);
/// The bracket as far as its results decide it. The best seeds have any byes and meet last, and a draw is
/// played again with the sides swapped. The games that still belong in it stay as they are.
[[nodiscard]] QList<Round> knockOut(const Tournament& tournament);
/// The next round.
[[nodiscard]] Round swissRound(const Tournament& tournament);

/// How many more games an entrant has had as South than as North.
[[nodiscard]] int sideBalance(const QList<Round>& rounds, int entrant);
/// Gives South to the one who has had less of it, or else had it less lately. Among equals `first` has it if
/// `firstOnTie`.
[[nodiscard]] Pairing withFairSides(const QList<Round>& rounds, int first, int second, bool firstOnTie);

} // namespace sowstone
