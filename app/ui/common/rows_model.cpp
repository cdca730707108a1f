#include "app/ui/common/rows_model.h"

namespace sowstone {

RowsModel::RowsModel(QByteArrayList roles, QObject* parent)
    : QAbstractListModel(parent), m_roles(std::move(roles))
{
}

int RowsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    return checkIndex(index, CheckIndexOption::IndexIsValid) ? m_rows[index.row()].value(role - Qt::UserRole)
                                                             : QVariant();
}

QHash<int, QByteArray> RowsModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int i = 0; i < m_roles.size(); ++i) {
        names[Qt::UserRole + i] = m_roles[i];
    }
    return names;
}

void RowsModel::setRows(QList<QVariantList> rows)
{
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        emit countChanged();
    } else if (rows != m_rows) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace sowstone
