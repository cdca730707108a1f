#include "app/library/library_files.h"

#include "app/library/sql.h"
#include "app/support/atomic_file.h"

#include <QDir>

namespace sowstone {
namespace {

bool holdsFileOf(const QString& copy, Sql& locked)
{
    QFile file(copy);
    bool same = file.open(QIODevice::ReadOnly);
    locked.readFile([&](QByteArrayView piece) { same = same && file.read(piece.size()) == piece; });
    return same && file.atEnd();
}

} // namespace

void makePrivateFile(const QString& file)
{
    QDir().mkpath(QFileInfo(file).path());
    std::ignore = QFile(file).open(QIODevice::WriteOnly | QIODevice::NewOnly, ownerOnly);
}

PrivateFile::PrivateFile(const QString& path) : m_file(path)
{
    check(m_file.open(QIODevice::WriteOnly));
    m_file.setPermissions(ownerOnly); // some disks have none
}

void PrivateFile::write(QByteArrayView bytes)
{
    check(writeAll(m_file, bytes));
}

void PrivateFile::commit()
{
    check(m_file.flush() && m_file.commit());
}

void PrivateFile::check(bool done) const
{
    if (!done) {
        using enum StorageFault::Kind;
        throw StorageFault{m_file.error() == QFile::ResourceError ? DiskFull : Other, m_file.errorString()};
    }
}

QStringList damagedLibrariesBeside(const QString& library)
{
    const QFileInfo info(library);
    QStringList files;
    for (const QFileInfo& file :
         info.dir().entryInfoList({info.completeBaseName() + "-damaged-*." + info.suffix()}, QDir::Files,
                                  QDir::Time | QDir::Reversed)) {
        files << file.filePath();
    }
    return files;
}

QString keepDamagedCopy(Sql& locked, const QString& library)
{
    for (const QString& earlier : damagedLibrariesBeside(library)) {
        if (QFileInfo(earlier).size() == QFileInfo(library).size() && holdsFileOf(earlier, locked)) {
            return earlier;
        }
    }
    QString name = unusedNameBeside(library, "damaged");
    PrivateFile copy(name);
    locked.readFile([&copy](QByteArrayView piece) { copy.write(piece); });
    copy.commit();
    return name;
}

} // namespace sowstone
