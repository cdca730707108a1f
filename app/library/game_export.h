#pragma once

#include "app/library/library.h"

namespace sowstone {

/// The same for games of a library, in one file. Returns how many it holds.
[[nodiscard]] tl::expected<qsizetype, QString> writeGames(const QString& path, const Library& library,
                                                          const QList<qint64>& ids);

} // namespace sowstone
