#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// A short list that is rebuilt whole, such as a menu's choices. Each row has a value for each role.
class RowsModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Other objects offer these")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    RowsModel(QByteArrayList roles, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    /// With as many rows as before, views keep their delegates, and so their focus.
    void setRows(QList<QVariantList> rows);

signals:
    void countChanged();

private:
    QByteArrayList m_roles;
    QList<QVariantList> m_rows;
};

} // namespace sowstone
