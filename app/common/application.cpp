#include "app/common/application.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace sowstone {

void nameApplication()
{
    QCoreApplication::setApplicationName("sowstone");
    QCoreApplication::setApplicationVersion(SOWSTONE_VERSION);
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QString stateFolder()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    return QStandardPaths::writableLocation(QStandardPaths::StateLocation);
#elif defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    const QString chosen = qEnvironmentVariable("XDG_STATE_HOME");
    const QDir base(QDir::isAbsolutePath(chosen) ? chosen : QDir::home().filePath(".local/state"));
    return base.filePath(QCoreApplication::applicationName());
#else
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/State";
#endif
}

QString settingsFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

std::filesystem::path tablesFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).filesystemPath() / "endgames";
}

} // namespace sowstone
