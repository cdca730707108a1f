#include "app/ui/common/typed_list.h"

namespace sowstone {

int TypedList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_values.size());
}

QVariant TypedList::data(const QModelIndex& index, int role) const
{
    return checkIndex(index, CheckIndexOption::IndexIsValid) && role == entryRole ? m_values[index.row()]
                                                                                  : QVariant();
}

void TypedList::setValues(QVariantList values)
{
    if (values.size() != m_values.size()) {
        beginResetModel();
        m_values = std::move(values);
        endResetModel();
        emit countChanged();
    } else if (values != m_values) {
        m_values = std::move(values);
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace sowstone
