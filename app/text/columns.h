#pragma once

#include <QStringList>

namespace sowstone {

/// Lines up columns for a fixed-width font. `alignment` has an `l` or an `r` for each. No cell can break
/// or reorder its row.
[[nodiscard]] QString alignedColumns(QList<QStringList> rows, const QString& alignment);

} // namespace sowstone
