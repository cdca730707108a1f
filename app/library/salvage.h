#pragma once

#include <QString>

namespace sowstone {

class Sql;

/// Makes the empty database `into` a library of the present version, with each row that can still be read in
/// `damagedFile`, which is left as it is. Rows may refer to others that are lost.
void salvage(const QString& damagedFile, Sql& into);

} // namespace sowstone
