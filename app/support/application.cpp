#include "app/support/application.h"
#include "engine/search/learned.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace sowstone {
namespace {

/// Qt heeds the XDG variables only on Linux and its kin. Heeding them everywhere keeps the tests out of a
/// player's own files on Windows and macOS too.
QString folder(const char* variable, const QString& usual)
{
    const QString chosen = qEnvironmentVariable(variable);
    return QDir::isAbsolutePath(chosen) ? QDir::cleanPath(chosen + '/' + QCoreApplication::applicationName())
                                        : usual;
}

QString usualStateFolder()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    return QStandardPaths::writableLocation(QStandardPaths::StateLocation);
#elif defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return QDir::home().filePath(".local/state/" + QCoreApplication::applicationName());
#else
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/State";
#endif
}

} // namespace

void nameApplication()
{
    QCoreApplication::setApplicationName("sowstone");
    QCoreApplication::setApplicationVersion(SOWSTONE_VERSION);
    setLearnedFolder(learnedFolder());
}

QString dataFolder()
{
    return folder("XDG_DATA_HOME", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

QString seatsFolder()
{
    return dataFolder() + "/seats";
}

QString stateFolder()
{
    return folder("XDG_STATE_HOME", usualStateFolder());
}

QString configFolder()
{
    return folder("XDG_CONFIG_HOME", QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
}

QString cacheFolder()
{
    return folder("XDG_CACHE_HOME", QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
}

QString settingsFile()
{
    return configFolder() + "/settings.ini";
}

QString documentsFolder()
{
    const QString documents = qEnvironmentVariable(
        "XDG_DOCUMENTS_DIR", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QDir::isAbsolutePath(documents) && QDir(documents).exists() ? documents : QDir::homePath();
}

std::filesystem::path learnedFolder()
{
    return QDir(cacheFolder()).filesystemPath() / "learned";
}

std::filesystem::path tablesFolder()
{
    return QDir(cacheFolder()).filesystemPath() / "endgames";
}

} // namespace sowstone
