#pragma once

// Between a game of the library and its record.

#include "app/model/stored_game.h"
#include "engine/game/record_reader.h"

namespace sowstone {

enum class RecordFormat : std::uint8_t { Ogn, Pgn };

/// PGN if `path` ends so.
[[nodiscard]] RecordFormat formatOf(const QString& path);

/// The game up to its ply. One that came from a record has all of that record's tags, comments and variations.
[[nodiscard]] Record recordOf(const StoredGame& stored);
[[nodiscard]] QString recordText(const StoredGame& stored, RecordFormat format = RecordFormat::Ogn);
/// Writes that, atomically: as PGN if `path` ends so. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> writeGame(const QString& path, const StoredGame& stored);

/// A record as a game that is not yet in the library. The error is a sentence about a name.
[[nodiscard]] tl::expected<StoredGame, QString> importedGame(Record record);
/// A game that was played here, with the tags, comments and variations of a record of its moves.
[[nodiscard]] StoredGame withNotes(StoredGame played, Record record);
/// A new game that goes on from `here`, which does not count. It keeps the comments and variations of `record`,
/// and nothing that says who played that, where or when.
[[nodiscard]] StoredGame playedOnFrom(Game here, const QString& record, const Players& players);
/// The day of play, as `StoredGame::playedOn`.
[[nodiscard]] QString dateOf(const Record& record);
/// Text from a file, fit for one line of a view or a terminal: cut short, and without control characters.
[[nodiscard]] QString oneLine(std::string_view text);

} // namespace sowstone
