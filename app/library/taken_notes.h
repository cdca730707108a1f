#pragma once

// Notes that an import merges into a stored game, in a way that can be undone.

#include "app/library/sql.h"
#include "app/model/stored_game.h"

namespace sowstone {

/// Saves the notes of `merged`, and remembers for the import `run` what they replace.
void takeNotes(Sql& sql, const StoredGame& merged, qint64 run);
/// Puts back what the import replaced, but in games that have been annotated since. Returns in how many.
int restoreNotes(Sql& sql, qint64 run);

} // namespace sowstone
