#include "app/backup/backup_file.h"

#include "app/library/library_files.h"
#include "app/library/schema.h"
#include "app/library/sql.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace sowstone {
namespace {

// A backup ends with the size of its library, a checksum of all before it, and this mark.
constexpr QByteArrayView endMark = "Sowstone backup2";
constexpr qint64 sizeBytes = sizeof(qint64);
constexpr qint64 checksumBytes = 32;
constexpr qint64 endBytes = checksumBytes + endMark.size();
constexpr qint64 mostSmallFileBytes = 64 << 20;

/// Release 1.1 wrote a library with this id and a table of the small files, and no checksum.
constexpr int firstBackupApplicationId = 0x536F7742; // "SowB"

void require(bool isSound)
{
    if (!isSound) {
        throw StorageFault{StorageFault::Kind::Damaged};
    }
}

QByteArray endOf(const QString& path)
{
    QFile file(path);
    const bool found = file.open(QIODevice::ReadOnly) && file.size() >= sizeBytes + endBytes &&
                       file.seek(file.size() - endBytes);
    const QByteArray end = found ? file.read(endBytes) : QByteArray();
    return end.endsWith(endMark) ? end : QByteArray();
}

/// Checks every byte, and returns the size of the library and the small files.
std::pair<qint64, SmallFiles> readChecked(const QString& path, const QByteArray& end)
{
    QFile file(path);
    require(file.open(QIODevice::ReadOnly));
    const qint64 covered = file.size() - endBytes;
    QCryptographicHash checksum(QCryptographicHash::Sha256);
    while (file.pos() < covered) {
        const QByteArray piece = file.read(std::min<qint64>(1 << 20, covered - file.pos()));
        require(!piece.isEmpty());
        checksum.addData(piece);
    }
    require(checksum.result() == end.first(checksumBytes) && file.seek(covered - sizeBytes));
    const auto size = qFromBigEndian<qint64>(file.read(sizeBytes).leftJustified(sizeBytes).constData());
    require(size >= 0 && size < covered - sizeBytes && covered - size < mostSmallFileBytes && file.seek(size));
    const QJsonObject json = QJsonDocument::fromJson(file.read(covered - sizeBytes - size)).object();
    SmallFiles files;
    for (const QString& name : json.keys()) {
        files[name] = QByteArray::fromBase64(json[name].toString().toLatin1());
    }
    return {size, files};
}

void copyLibrary(const QString& path, qint64 size, Sql& library)
{
    Sql source(path, Sql::Mode::ReadOnly);
    // Anything after the last page is what is left of an ending, whose checksum can then not be trusted.
    require(source.integer("PRAGMA page_count") * source.integer("PRAGMA page_size") == size &&
            source.integer("PRAGMA user_version") > 0);
    library.replaceWith(source);
    library.checkEveryPage();
}

SmallFiles takeFilesOfFirstBackup(Sql& library)
{
    SmallFiles files;
    for (Rows rows = library.run("SELECT name, bytes FROM files"); rows.next();) {
        files[rows.text(0)] = rows.bytes(1);
    }
    library.runScript(
        qPrintable(QString("DROP TABLE files; PRAGMA application_id = %1").arg(libraryApplicationId)));
    return files;
}

} // namespace

void writeBackupFile(const QString& path, Sql* library, const SmallFiles& files)
{
    PrivateFile file(path);
    QCryptographicHash checksum(QCryptographicHash::Sha256);
    qint64 size = 0;
    const auto write = [&](QByteArrayView piece) {
        checksum.addData(piece);
        file.write(piece);
        size += piece.size();
    };
    if (library != nullptr) {
        library->readFile(write);
    }
    const qint64_be librarySize(size);
    QJsonObject json;
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        json[name] = QString::fromLatin1(bytes.toBase64());
    }
    write(QJsonDocument(json).toJson(QJsonDocument::Compact));
    write({reinterpret_cast<const char*>(&librarySize), sizeBytes});
    file.write(checksum.result().append(endMark));
    file.commit();
}

std::optional<SmallFiles> readBackupFile(const QString& path, Sql& library)
{
    qint64 size = QFileInfo(path).size();
    require(QFileInfo(path).isFile() && size > 0);
    std::optional<SmallFiles> files;
    if (const QByteArray end = endOf(path); !end.isEmpty()) {
        std::tie(size, files) = readChecked(path, end);
    }
    if (size > 0) {
        copyLibrary(path, size, library);
    }
    library.runScript("BEGIN");
    if (library.integer("PRAGMA application_id") == firstBackupApplicationId) {
        files = takeFilesOfFirstBackup(library);
    }
    migrate(library);
    beginGeneration(library);
    library.runScript("COMMIT");
    return files;
}

bool areSameBackup(const QString& one, const QString& other)
{
    const QByteArray end = endOf(one);
    return !end.isEmpty() && end == endOf(other);
}

} // namespace sowstone
