#include "app/backup/backup.h"

#include "app/library/library.h"
#include "app/library/schema.h"
#include "app/library/sql.h"
#include "app/progress/progress.h"
#include "app/settings/engine_lists.h"
#include "app/support/application.h"
#include "app/support/atomic_file.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace sowstone {
namespace {

constexpr int backupApplicationId = 0x536F7742; // "SowB"
constexpr int lockPatienceMs = 5000;

/// By their names in a backup.
std::map<QString, QString> smallFiles()
{
    return {{"settings.ini", settingsFile()}, {"learning.json", ProgressFile::defaultFile()}};
}

tl::unexpected<QString> cannotWrite(const QString& path, const QString& cause)
{
    return tl::unexpected(QCoreApplication::translate("Files", "Could not write %1: %2.")
                              .arg(QDir::toNativeSeparators(path), cause));
}

tl::expected<void, QString> moveOver(const QString& draft, const QString& path)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
    if (error) {
        return cannotWrite(path, QString::fromLocal8Bit(error.message().c_str()));
    }
    return {};
}

/// Without a check of the library, and so also of one that is empty or from a newer version.
tl::expected<void, QString> pack(const QString& path)
{
    const QTemporaryDir folder(QFileInfo(path).absoluteDir().filePath(".sowstone-XXXXXX"));
    if (!folder.isValid()) {
        return cannotWrite(path, folder.errorString());
    }
    const QString draft = folder.filePath("draft");
    try {
        if (QFile::exists(Library::defaultFile())) {
            Sql(Library::defaultFile(), lockPatienceMs).run("VACUUM INTO ?", {draft});
        }
        Sql sql(draft, 0);
        sql.run("BEGIN");
        if (sql.integer("PRAGMA user_version") == 0) {
            migrate(sql);
        }
        sql.run(QString("PRAGMA application_id = %1").arg(backupApplicationId));
        sql.run("CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB)");
        for (const auto& [name, source] : smallFiles()) {
            if (QFile file(source); file.open(QIODevice::ReadOnly)) {
                sql.run("INSERT INTO files VALUES (?, ?)", {name, file.readAll()});
            } else if (file.exists()) {
                throw StorageFault{StorageFault::Kind::Other, name + ": " + file.errorString()};
            }
        }
        sql.commit();
    } catch (const StorageFault& fault) {
        return cannotWrite(path, fault.detail);
    }
    return moveOver(draft, path);
}

using Files = std::map<QString, QByteArray>;

/// Turns a copy of a backup into a library of this version, and returns the other files; nothing for a bare
/// library.
std::optional<Files> unpack(const QString& copy)
{
    Sql sql(copy, 0);
    sql.run("BEGIN");
    sql.checkEveryPage();
    if (sql.integer("PRAGMA user_version") == 0) {
        throw StorageFault{StorageFault::Kind::Damaged};
    }
    std::optional<Files> files;
    if (sql.integer("PRAGMA application_id") == backupApplicationId) {
        files.emplace();
        for (Rows rows = sql.run("SELECT name, bytes FROM files"); rows.next();) {
            files->emplace(rows.text(0), rows.value(1).toByteArray());
        }
        sql.run("DROP TABLE files");
        sql.run(QString("PRAGMA application_id = %1").arg(libraryApplicationId));
    }
    migrate(sql);
    sql.commit();
    return files;
}

tl::expected<void, QString> replaceSmallFiles(const Files& files)
{
    // Only our own names are looked up, so a backup cannot name a place to write to.
    for (const auto& [name, path] : smallFiles()) {
        QDir().mkpath(QFileInfo(path).path());
        if (const auto found = files.find(name); found == files.end()) {
            QFile::remove(path);
        } else if (auto written = writePrivately(path, found->second); !written) {
            return written;
        }
    }
    return {};
}

} // namespace

tl::expected<void, QString> Backup::write(const QString& path)
{
    const QFileInfo target(path);
    QStringList own{Library::defaultFile(), settingsFile(), ProgressFile::defaultFile()};
    if (target.exists() && (!target.isFile() || std::ranges::any_of(own, [&](const QString& file) {
            return QFileInfo(file) == target;
        }))) {
        return tl::unexpected(tr("A backup cannot take the place of %1. Choose another name.")
                                  .arg(QDir::toNativeSeparators(path)));
    }
    if (const Library library(Library::defaultFile(), nullptr, Library::Opening::ToCopy);
        !library.failure().isEmpty()) {
        return tl::unexpected(library.failure());
    }
    return pack(target.exists() ? target.canonicalFilePath() : path);
}

tl::expected<QString, Backup::Refused> Backup::restore(const QString& path)
{
    const QString name = QDir::toNativeSeparators(path);
    const QString library = Library::defaultFile();
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Refused{
            QCoreApplication::translate("GameFile", "Could not read %1: %2.").arg(name, file.errorString()),
            true});
    }
    QDir().mkpath(dataFolder());
    const QTemporaryDir folder(dataFolder() + "/.restoring-XXXXXX");
    if (!folder.isValid() || (QFileInfo(path).isFile() && !copyWritable(path, folder.filePath("copy")))) {
        return tl::unexpected(Refused{
            cannotWrite(library, folder.isValid() ? tr("there is no room for it") : folder.errorString())
                .value()});
    }
    std::optional<Files> files;
    try {
        files = unpack(folder.filePath("copy"));
    } catch (const StorageFault& fault) {
        if (fault.kind == StorageFault::Kind::DiskFull) {
            return tl::unexpected(Refused{cannotWrite(library, fault.detail).value()});
        }
        return tl::unexpected(Refused{
            fault.kind == StorageFault::Kind::Newer
                ? tr("%1 is from a newer version of Sowstone. Nothing has been changed.").arg(name)
                : tr("%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.").arg(name),
            true});
    }

    if (files && files->contains("settings.ini")) {
        const auto settings = settingsToRestore(files->at("settings.ini"));
        if (!settings) {
            return tl::unexpected(Refused{settings.error()});
        }
        files->at("settings.ini") = *settings;
    }

    QString aside = unusedNameBeside(dataFolder() + "/before." + suffix, "restore");
    auto setAside = pack(aside);
    if (!setAside && Library(library, nullptr, Library::Opening::ToCopy).isDamaged() &&
        QFile::rename(library, unusedNameBeside(library, "damaged"))) {
        QFile::remove(library + "-journal");
        setAside = pack(aside);
    }
    return setAside.and_then([&] { return moveOver(folder.filePath("copy"), library); })
        .and_then([&] { return files ? replaceSmallFiles(*files) : tl::expected<void, QString>(); })
        .map([&] { return aside; })
        .map_error([](const QString& sentence) { return Refused{sentence}; });
}

} // namespace sowstone
