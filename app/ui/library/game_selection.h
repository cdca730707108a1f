#pragma once

#include "app/library/game_bin.h"
#include "app/ui/library/game_list.h"

#include <QUrl>

namespace sowstone {

/// The games that are ticked in a list.
class GameSelection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameList* list READ list WRITE setList NOTIFY changed REQUIRED)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    /// How many games `undo` would bring back.
    Q_PROPERTY(int deleted READ deleted NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] Q_INVOKABLE bool contains(qint64 id) const { return m_ticked.contains(id); }
    Q_INVOKABLE void toggle(qint64 id);
    Q_INVOKABLE void selectAll();
    /// Those of the latest import that are in the list.
    Q_INVOKABLE void selectLastImport();
    Q_INVOKABLE void clear();

    /// In the order of the list; as PGN if the name ends so.
    Q_INVOKABLE void exportTo(const QUrl& file);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void undo();

    [[nodiscard]] GameList* list() const { return m_list; }
    void setList(GameList* list);
    /// In the order of the list.
    [[nodiscard]] QList<qint64> ids() const;
    [[nodiscard]] int count() const { return static_cast<int>(m_ticked.size()); }
    [[nodiscard]] bool isBusy() const { return m_busy; }
    [[nodiscard]] int deleted() const { return m_deleted; }

signals:
    void changed();
    void exported(const QUrl& file);
    void failed(const QString& sentence);

private:
    using Counted = tl::expected<qsizetype, QString>;

    [[nodiscard]] bool begin();
    /// What is to be called with the outcome of the work that has begun.
    [[nodiscard]] std::function<void(const Counted&)> ending(std::function<void(qsizetype)> conclude);

    QPointer<GameList> m_list;
    QSet<qint64> m_ticked;
    bool m_busy = false;
    int m_deleted = 0;
    std::shared_ptr<GameBin> m_bin = std::make_shared<GameBin>(); // only the library's thread uses it
};

} // namespace sowstone
