#pragma once

#include "app/library/collections.h"
#include "app/ui/common/library_reader.h"
#include "app/ui/library/game_selection.h"

namespace sowstone {

/// The collections of a library, and the player's changes to them.
class CollectionList : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList names READ names NOTIFY namesChanged)

public:
    explicit CollectionList(QObject* parent = nullptr) : LibraryReader(parent) {}

    [[nodiscard]] QStringList names() const { return m_names; }
    /// A sentence for after games have been put into one.
    [[nodiscard]] Q_INVOKABLE static QString whereTheyAre(const QString& name);

    /// As in `Collections`. Any may end in `failed`.
    Q_INVOKABLE void add(const QString& name, sowstone::GameSelection* games);
    Q_INVOKABLE void takeOut(const QString& name, sowstone::GameSelection* games);
    Q_INVOKABLE void rename(const QString& name, const QString& typed);
    Q_INVOKABLE void remove(const QString& name);

signals:
    void namesChanged();
    void added(const QString& name);
    void renamed(const QString& name);
    void failed(const QString& sentence);

private:
    void read() override;
    void edit(std::function<Collections::Edit(Collections)> change, std::function<void(const QString&)> then);

    QStringList m_names;
};

} // namespace sowstone
