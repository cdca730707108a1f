#pragma once

// Games to and from the rows of the library's tables.

#include "app/library/sql.h"
#include "app/model/stored_game.h"

#include <QList>

namespace sowstone {

/// So many moves of a game's `line` column, in the notation.
[[nodiscard]] QString firstMoves(const QString& line, int count);

/// From a column with a name, the next with a CPU or else the kind, and the next with the label.
[[nodiscard]] Player playerFrom(const Rows& row, int column);

/// From the columns `winner`, `reason`, `south_score` and `north_score`, in this order.
[[nodiscard]] std::optional<Outcome> outcomeFrom(const Rows& row, int column);

/// Adds a game and any new names, and fills in its id, and its uid if it has none.
void insertGame(Sql& sql, StoredGame& stored);
/// The same with its record and its fingerprint, and the `run` of an import that brings it.
void insertImportedGame(Sql& sql, StoredGame& stored, std::optional<qint64> run = {});
/// Writes the moves, the clock and the outcome of a game that was unfinished.
void updateGame(Sql& sql, const StoredGame& stored);
/// The same with its players and its date, which a study can change.
void updateImportedGame(Sql& sql, const StoredGame& stored);
/// With the name of the other machine's player, which a host learns only after its first save.
void updateLink(Sql& sql, const StoredGame& stored);
void updateOutcome(Sql& sql, qint64 id, const std::optional<Outcome>& outcome);

/// Nothing if there is no such game, or its row does not hold a legal one.
[[nodiscard]] std::optional<StoredGame> selectGame(Sql& sql, qint64 id);
[[nodiscard]] std::optional<StoredGame> selectGame(Sql& sql, const QUuid& uid);
/// Only its first `ply` moves.
[[nodiscard]] std::optional<Game> selectOpening(Sql& sql, qint64 id, int ply);
/// `clauses` is the SQL after the tables, with a placeholder for each of `values`.
[[nodiscard]] QList<GameSummary> selectSummaries(Sql& sql, const QString& clauses,
                                                 std::initializer_list<QVariant> values);

} // namespace sowstone
