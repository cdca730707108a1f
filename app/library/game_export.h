#pragma once

// Many games, handed over a few at a time, so that neither memory nor the library's lock is held for them all.

#include "app/library/database.h"
#include "app/model/stored_game.h"

namespace sowstone {

/// These give `use` those of `ids` that there are, in that order, and return how many. They fail if the library
/// is replaced meanwhile.
LibraryResult<qsizetype> forEachGame(Database& database, const QList<qint64>& ids,
                                     const std::function<void(const StoredGame&)>& use);
LibraryResult<qsizetype> forEachSummary(Database& database, const QList<qint64>& ids,
                                        const std::function<void(const GameSummary&)>& use);

/// Writes their records to one file, whole or not at all: as PGN if `path` ends so. The error is a sentence.
[[nodiscard]] tl::expected<qsizetype, QString> writeGames(const QString& path, Database& database,
                                                          const QList<qint64>& ids);

} // namespace sowstone
