#pragma once

// The library's tables and their migrations.

#include <QUuid>

namespace sowstone {

class Sql;

inline constexpr int libraryApplicationId = 0x536F7773; // "Sows"

/// The version that this program writes.
[[nodiscard]] int schemaVersion();

/// Whether the file is of this version. Throws a fault for a newer one, and for another program's file.
[[nodiscard]] bool schemaIsCurrent(Sql& sql);

/// Brings an empty or older file up to a version, inside the caller's transaction.
void migrate(Sql& sql, int target = schemaVersion());

/// What tells a running copy that the file now holds another library, in which numbers mean other games.
[[nodiscard]] QUuid generationOf(Sql& sql);
void beginGeneration(Sql& sql);

} // namespace sowstone
