#pragma once

#include "app/library/sql.h"

#include <optional>

namespace sowstone {

/// Deletes games from a library, and can put those of the latest deletion back for as long as it lives.
class GameBin {
public:
    /// Spares the games that count: those finished here, and rated ones that are under way. These return how
    /// many games they have moved.
    qsizetype take(Sql& library, const QList<qint64>& ids);
    qsizetype putBack(Sql& library);

private:
    std::optional<Sql> m_bin;
};

} // namespace sowstone
