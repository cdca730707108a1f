#pragma once

#include <QTemporaryDir>

namespace sowstone::test {

/// Gives this process, and those it starts, empty folders for settings, data, cache and log, and keeps their
/// network games on this machine.
class UserFolders {
public:
    UserFolders();

    /// A path inside the temporary home, which holds `config`, `data`, `cache` and `state`.
    [[nodiscard]] QString path(const QString& name) const { return m_home.filePath(name); }

private:
    QTemporaryDir m_home;
};

} // namespace sowstone::test
