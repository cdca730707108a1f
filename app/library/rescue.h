#pragma once

#include <QStringList>

namespace sowstone {

class Sql;

/// The files that were set aside from `library` because they were damaged, the oldest first.
[[nodiscard]] QStringList damagedLibrariesBeside(const QString& library);

/// Adds each game that can still be read in `damagedFile` to the library of `sql`, unless that has it, and
/// works the ratings out again. Returns how many were added. The damaged file is left as it is.
int rescueGames(Sql& sql, const QString& damagedFile);

} // namespace sowstone
