#pragma once

#include "app/library/database.h"

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

namespace sowstone {

/// Everything that the user has made, in one file: the library, the settings and the progress.
/// Errors are sentences.
class Backup {
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    static constexpr const char* suffix = "sowstone";

    struct Refused {
        QString sentence;
        bool fileIsAtFault = false; ///< and not this computer
    };

    /// Replaces `path` whole or not at all. It makes no backup of a damaged library.
    [[nodiscard]] static tl::expected<void, QString> write(Database& library, const QString& path);
    /// Replaces the user's files with those in `path`, which may also be a bare copy of a library. Returns the
    /// backup in which the present ones were first set aside.
    [[nodiscard]] static tl::expected<QString, Refused> restore(Database& library, const QString& path);
    /// The backup that the last restore made of what it replaced; empty if there is none.
    [[nodiscard]] static QString lastSetAside();
};

} // namespace sowstone
