#pragma once

#include "app/library/database.h"

namespace sowstone {

/// Adds each game, tournament and collection that can still be read in `damagedFile` to the library of `sql`,
/// unless that has it as far on, and works the ratings out again. An empty library also takes over the games'
/// numbers.
Database::Rescued rescueInto(Sql& sql, const QString& damagedFile);

} // namespace sowstone
