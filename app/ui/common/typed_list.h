#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// Declares a member of a list's entry, and the property by which QML reads it.
#define SOWSTONE_FIELD(Type, name)                                                                             \
    Q_PROPERTY(Type name MEMBER name)                                                                          \
    Type name{};

namespace sowstone {

/// A short list that is rebuilt whole, such as a menu's choices. Its one role, `entry`, is a value type, so
/// that the compiler checks how a row is made and qmllint how a delegate reads it.
class TypedList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Other objects offer these")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    static constexpr int entryRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{entryRole, "entry"}}; }

signals:
    void countChanged();

protected:
    void setValues(QVariantList values);

private:
    QVariantList m_values;
};

template<class Entry>
class ListOf : public TypedList {
public:
    using TypedList::TypedList;

    [[nodiscard]] Entry at(int row) const { return data(index(row), entryRole).template value<Entry>(); }

    /// With as many entries as before, views keep their delegates, and so their focus.
    void set(const QList<Entry>& entries)
    {
        QVariantList values;
        for (const Entry& entry : entries) {
            values << QVariant::fromValue(entry);
        }
        setValues(std::move(values));
    }
};

} // namespace sowstone
