#pragma once

#include "app/tournament/tables.h"

#include <random>

namespace sowstone::test {

/// Of P1, P2 and so on, with the usual tie-breaks. It has no rounds if it could not begin.
[[nodiscard]] Tournament begunTournament(Tournament::System system, int players, int rounds = 0);

using ResultChooser = std::function<Pairing::Result(const Pairing&)>;
[[nodiscard]] Pairing::Result winBySeed(const Pairing& game);
/// These abort if a result is refused.
void playRound(Tournament& tournament, int round, const ResultChooser& resultOf = winBySeed);
void playOut(Tournament& tournament, const ResultChooser& resultOf = winBySeed);

/// A finished Swiss event or, one time in five, a round robin. It has byes, forfeits, absences, latecomers and
/// withdrawals, and FIDE's tie-breaks in a random order.
[[nodiscard]] Tournament randomEvent(std::mt19937& random);

/// Its rows without the headings, with `|` between them.
[[nodiscard]] QString rowsOf(const Table& table);
/// Each entrant's rank and figures, by seed, as FIDE's checker lists them.
[[nodiscard]] QStringList checkerLines(const Tournament& tournament);

} // namespace sowstone::test
