#pragma once

#include "tests/support/test_library.h"

#include <random>

namespace sowstone::test {

/// A name or a CPU, as `--south` takes it. Aborts on a bad one.
[[nodiscard]] Player playerOf(const QString& text);

/// A whole game of random moves.
[[nodiscard]] Game randomGame(const Rules& rules, std::mt19937& random);

/// A finished game, not yet saved, that ended with this result. The same arguments give the same game.
[[nodiscard]] StoredGame finishedGame(const QString& south, const QString& north, GameResult result,
                                      const QString& rules = "kalah");
/// Saves such a game, and aborts if that fails.
StoredGame saveFinished(TestLibrary& library, const QString& south, const QString& north, GameResult result,
                        const QString& rules = "kalah");

/// Adds `games` seeded random games of Kalah, finished and rated, among `people` named players and the CPU
/// levels, to the library in `file`. They take the way of any other game, but in one transaction.
void fillLibrary(const QString& file, int games, int people = 200);

/// Runs a statement on a database file behind the library's back. Aborts if it fails.
void runSql(const QString& file, const QString& statement);

/// Leaves a library readable, with no place for its journal, so that not even root can write to it.
void blockWriting(const QString& file, bool blocked);

[[nodiscard]] QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace sowstone::test
