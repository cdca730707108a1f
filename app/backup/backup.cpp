#include "app/backup/backup.h"

#include "app/backup/backup_file.h"
#include "app/library/library_files.h"
#include "app/library/schema.h"
#include "app/progress/progress_file.h"
#include "app/settings/engine_lists.h"
#include "app/support/application.h"
#include "app/support/atomic_file.h"

#include <QDir>

namespace sowstone {
namespace {

/// By their names in a backup.
std::map<QString, QString> smallFilePaths()
{
    return {{"settings.ini", settingsFile()}, {"learning.json", ProgressFile::defaultFile()}};
}

SmallFiles readSmallFiles()
{
    SmallFiles files;
    for (const auto& [name, path] : smallFilePaths()) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            files[name] = file.readAll();
        } else if (file.exists()) {
            throw StorageFault{StorageFault::Kind::Other, name + ": " + file.errorString()};
        }
    }
    return files;
}

tl::expected<void, QString> replaceSmallFiles(const SmallFiles& files)
{
    // Only our own names are looked up, so a backup cannot name a place to write to.
    for (const auto& [name, path] : smallFilePaths()) {
        QDir().mkpath(QFileInfo(path).path());
        if (!files.contains(name)) {
            QFile::remove(path);
        } else if (auto written = writePrivately(path, files[name]); !written) {
            return written;
        }
    }
    return {};
}

/// Another program may have switched the file to a write-ahead log, whose games would be missing from its
/// bytes.
void gatherIntoFile(Sql& library)
{
    if (library.texts("PRAGMA journal_mode = DELETE").value(0) != "delete") {
        throw StorageFault{StorageFault::Kind::Busy, "it is in use with a write-ahead log"};
    }
}

/// A library from a newer version is sound too.
bool isSound(Sql& library)
{
    try {
        gatherIntoFile(library);
        library.checkEveryPage();
        std::ignore = schemaIsCurrent(library);
    } catch (const StorageFault& fault) {
        if (fault.kind != StorageFault::Kind::Damaged && fault.kind != StorageFault::Kind::Newer) {
            throw;
        }
        return fault.kind == StorageFault::Kind::Newer;
    }
    return true;
}

/// The newest first.
QFileInfoList setAsideIn(const QDir& folder)
{
    return folder.entryInfoList({QString("before-restore-*.") + Backup::suffix}, QDir::Files, QDir::Time);
}

/// Keeps all that a restore will replace, and returns the backup's name. A restore that was cut off and is
/// tried again finds the backup that it made.
QString setAside(Sql& locked, const QString& libraryFile)
{
    const bool sound = isSound(locked);
    if (!sound) {
        keepDamagedCopy(locked, libraryFile);
    }
    const QDir folder = QFileInfo(libraryFile).dir();
    const QFileInfo last = setAsideIn(folder).value(0);
    QString aside = unusedNameBeside(folder.filePath(QString("before.") + Backup::suffix), "restore");
    writeBackupFile(aside, sound ? &locked : nullptr, readSmallFiles());
    if (last.exists() && areSameBackup(aside, last.filePath())) {
        QFile::remove(aside);
        return last.filePath();
    }
    return aside;
}

Backup::Refused refusalOf(const StorageFault& fault, const QString& name)
{
    switch (fault.kind) {
    case StorageFault::Kind::NoTemporaryRoom:
        return {Database::tr("A temporary file could not be written: %1.").arg(fault.detail)};
    case StorageFault::Kind::Newer:
        return {Backup::tr("%1 is from a newer version of Sowstone. Nothing has been changed.").arg(name),
                true};
    default:
        return {
            Backup::tr("%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.").arg(name),
            true};
    }
}

} // namespace

tl::expected<void, QString> Backup::write(Database& library, const QString& path)
{
    const QFileInfo target(path);
    QStringList own{library.file(), settingsFile(), ProgressFile::defaultFile()};
    if (target.exists() && (!target.isFile() || std::ranges::any_of(own, [&](const QString& file) {
            return QFileInfo(file) == target;
        }))) {
        return tl::unexpected(tr("A backup cannot take the place of %1. Choose another name.")
                                  .arg(QDir::toNativeSeparators(path)));
    }
    if (const auto sound = library.verify(); !sound) {
        return tl::unexpected(sound.error().sentence);
    }
    try {
        std::optional<Sql> source;
        if (QFile::exists(library.file())) {
            source.emplace(library.file());
            source->setPatience(Database::usualPatience);
            gatherIntoFile(*source);
            source->runScript("BEGIN; PRAGMA user_version"); // the read takes the lock that keeps writers out
        }
        writeBackupFile(path, source ? &*source : nullptr, readSmallFiles());
    } catch (const StorageFault& fault) {
        return tl::unexpected(QCoreApplication::translate("Files", "Could not write %1: %2.")
                                  .arg(QDir::toNativeSeparators(path), fault.detail));
    }
    return {};
}

QString Backup::lastSetAside()
{
    return setAsideIn(dataFolder()).value(0).filePath();
}

tl::expected<QString, Backup::Refused> Backup::restore(Database& library, const QString& path)
{
    const QString name = QDir::toNativeSeparators(path);
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Refused{
            QCoreApplication::translate("GameFile", "Could not read %1: %2.").arg(name, file.errorString()),
            true});
    }
    Sql restored;
    std::optional<SmallFiles> files;
    try {
        files = readBackupFile(path, restored);
    } catch (const StorageFault& fault) {
        return tl::unexpected(refusalOf(fault, name));
    }
    if (files && files->contains("settings.ini")) {
        const auto settings = settingsToRestore(files->value("settings.ini"));
        if (!settings) {
            return tl::unexpected(Refused{settings.error()});
        }
        files->insert("settings.ini", *settings);
    }

    // One lock covers both steps, so whatever another copy has saved is in the one library or the other.
    QString aside;
    tl::expected<void, QString> filesReplaced;
    const auto replaced = library.exclusively([&](Sql& locked) {
        aside = setAside(locked, library.file());
        locked.replaceWith(restored);
        QDir(seatsFolder()).removeRecursively(); // their games may now be out of date
        filesReplaced = files ? replaceSmallFiles(*files) : filesReplaced;
    });
    if (!replaced || !filesReplaced) {
        return tl::unexpected(Refused{replaced ? filesReplaced.error() : replaced.error().sentence});
    }
    return aside;
}

} // namespace sowstone
