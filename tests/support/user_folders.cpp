#include "tests/support/user_folders.h"

#include "app/support/application.h"

namespace sowstone::test {

UserFolders::UserFolders()
{
    if (!m_home.isValid()) {
        qFatal("No temporary folder: %s", qPrintable(m_home.errorString()));
    }
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(path("config")));
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
    qputenv("XDG_CACHE_HOME", QFile::encodeName(path("cache")));
    qputenv("XDG_STATE_HOME", QFile::encodeName(path("state")));
    qputenv("XDG_DOCUMENTS_DIR", QFile::encodeName(m_home.path()));
    qputenv("SOWSTONE_LOOPBACK_ONLY", "1");
    nameApplication();
}

} // namespace sowstone::test
