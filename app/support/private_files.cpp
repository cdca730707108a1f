#include "app/support/private_files.h"

#include "app/support/application.h"

#include <QDir>

#include <cstdlib>
#include <filesystem>
#include <vector>

namespace sowstone {
namespace {

namespace fs = std::filesystem;

#ifdef Q_OS_UNIX
constexpr bool hasFileModes = true;
#else
constexpr bool hasFileModes = false;
#endif

void closeToOthers(const fs::path& path)
{
    constexpr fs::perms others = fs::perms::group_all | fs::perms::others_all;
    std::error_code ignored; // a file of another owner, or a disk without modes, is no reason to stop
    const fs::file_status status = fs::symlink_status(path, ignored);
    if (hasFileModes && (fs::is_regular_file(status) || fs::is_directory(status)) &&
        (status.permissions() & others) != fs::perms::none) {
        fs::permissions(path, others, fs::perm_options::remove, ignored);
    }
}

void closeTreeToOthers(const fs::path& folder)
{
    std::error_code error;
    if (!fs::is_directory(fs::symlink_status(folder, error))) {
        return;
    }
    closeToOthers(folder);
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        closeToOthers(entry->path());
    }
}

} // namespace

void makePrivate(const QString& path)
{
    closeToOthers(QFileInfo(path).filesystemFilePath());
}

void makeFoldersPrivate()
{
    if (!hasFileModes) {
        return;
    }
    static std::vector<fs::path> folders;
    for (const QString& folder : {dataFolder(), configFolder(), stateFolder(), cacheFolder()}) {
        if (QDir::isAbsolutePath(folder) && QDir().mkpath(folder)) {
            closeTreeToOthers(folders.emplace_back(QDir(folder).filesystemPath()));
        }
    }
    std::atexit([] {
        for (const fs::path& folder : folders) {
            closeTreeToOthers(folder);
        }
    });
}

} // namespace sowstone
