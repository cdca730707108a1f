#pragma once

#include "app/library/sql.h"

#include <QVariantHash>

namespace sowstone {

/// Adds the present row of a `SELECT *` to the table of that name in `to`, with other values for the columns in
/// `changed`. False if it breaks a constraint there.
bool copyRow(const Rows& row, Sql& to, const QString& table, const QVariantHash& changed = {});
/// The same for each row of `table` that has `value` in `column`.
void copyRows(Sql& from, Sql& to, const QString& table, const QString& column, qint64 value,
              const QVariantHash& changed = {});

} // namespace sowstone
