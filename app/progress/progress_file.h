#pragma once

#include "app/progress/roster.h"

#include <QCoreApplication>

#include <functional>
#include <vector>

namespace sowstone {

/// The `Roster` in a file that several running copies may share.
///
/// Both calls return a sentence for the user, or nothing if all went well. A damaged file is set aside and what
/// can be read of it is kept. One from a newer version is never touched. Changes that cannot be written are
/// kept and tried again.
class ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    using Change = std::function<void(Roster&)>;

    /// `learning.json` in the user's data folder.
    [[nodiscard]] static QString defaultFile();

    explicit ProgressFile(QString path = defaultFile()) : m_path(std::move(path)) {}

    /// As of the last call.
    [[nodiscard]] const Roster& roster() const { return m_roster; }

    [[nodiscard]] QString load();
    /// Applies `change` to what the file holds now. It may be run again later, so it must own what it uses.
    [[nodiscard]] QString update(Change change);

private:
    [[nodiscard]] QString synchronize();

    QString m_path;
    Roster m_roster;
    std::vector<Change> m_unwritten;
};

} // namespace sowstone
