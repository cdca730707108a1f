#include "app/library/row_copy.h"

namespace sowstone {

bool copyRow(const Rows& row, Sql& to, const QString& table, const QVariantHash& changed)
{
    std::vector<QVariant> values;
    values.reserve(row.columns());
    for (int column = 0; column < row.columns(); ++column) {
        values.push_back(changed.isEmpty() ? row.value(column)
                                           : changed.value(row.nameOf(column), row.value(column)));
    }
    to.runWith("INSERT OR IGNORE INTO " + table + " VALUES (" + QString("?, ").repeated(row.columns() - 1) +
                   "?)",
               values);
    return to.changes() > 0;
}

void copyRows(Sql& from, Sql& to, const QString& table, const QString& column, qint64 value,
              const QVariantHash& changed)
{
    for (Rows rows = from.run("SELECT * FROM " + table + " WHERE " + column + " = ?", {value}); rows.next();) {
        copyRow(rows, to, table, changed);
    }
}

} // namespace sowstone
