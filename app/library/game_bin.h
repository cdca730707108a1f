#pragma once

#include "app/library/library.h"

#include <QTemporaryDir>

namespace sowstone {

/// Deletes games from a library, and can put those of the latest deletion back for as long as it lives.
class GameBin {
public:
    /// Spares the games that count: those finished here, and rated ones that are under way. These return how
    /// many games they have moved, or a sentence.
    tl::expected<qsizetype, QString> take(Library& library, const QList<qint64>& ids);
    tl::expected<qsizetype, QString> putBack(Library& library);

private:
    QTemporaryDir m_folder;
};

} // namespace sowstone
