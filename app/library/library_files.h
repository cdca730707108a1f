#pragma once

// The files that lie beside the library.

#include <QFile>
#include <QSaveFile>
#include <QStringList>

namespace sowstone {

class Sql;

inline constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

/// Makes an empty file that only its owner can read, with its folder, unless there is one.
void makePrivateFile(const QString& file);

/// A private file that appears whole or not at all. Each call throws a `StorageFault` if it fails.
class PrivateFile {
public:
    explicit PrivateFile(const QString& path);

    void write(QByteArrayView bytes);
    void commit();

private:
    void check(bool done) const;

    QSaveFile m_file;
};

/// The files that were kept because `library` was damaged, the oldest first.
[[nodiscard]] QStringList damagedLibrariesBeside(const QString& library);
/// Copies the file of `locked`, which is `library`, to one of those, and returns its name. A rescue that is
/// taken up again finds its earlier copy.
QString keepDamagedCopy(Sql& locked, const QString& library);

} // namespace sowstone
