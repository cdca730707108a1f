#pragma once

// The layout of a backup, which docs/development/formats.md describes. These throw a `StorageFault`.

#include <QMap>
#include <QString>

#include <optional>

namespace sowstone {

class Sql;

/// The files other than the library, by their names in a backup.
using SmallFiles = QMap<QString, QByteArray>;

/// Writes a backup to `path`, whole or not at all. `library` holds a lock on its file, and may be null for
/// none.
void writeBackupFile(const QString& path, Sql* library, const SmallFiles& files);

/// Makes the empty database `library` the sound library of a backup of any release, at the present version.
/// Returns the other files, or nothing if `path` is a bare copy of a library.
std::optional<SmallFiles> readBackupFile(const QString& path, Sql& library);

/// Whether two backups that this version has written hold the same.
[[nodiscard]] bool areSameBackup(const QString& one, const QString& other);

} // namespace sowstone
