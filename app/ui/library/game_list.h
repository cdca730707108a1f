#pragma once

#include "app/ui/library/game_rows_model.h"
#include "app/ui/library/library_reader.h"

namespace sowstone {

/// The games of a library, the last played first.
class GameList : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool unfinishedOnly MEMBER m_unfinishedOnly NOTIFY filterChanged)
    Q_PROPERTY(sowstone::GameRowsModel* rows READ rows CONSTANT)

public:
    explicit GameList(QObject* parent = nullptr);

    [[nodiscard]] GameRowsModel* rows() { return &m_rows; }

    /// The name of the person who resigns if this game is discarded; empty if it is only removed.
    [[nodiscard]] Q_INVOKABLE QString resignerOf(qint64 id) const;
    /// As `Library::discard`. Returns why not, or nothing.
    Q_INVOKABLE QString discard(qint64 id);

signals:
    void filterChanged();

private:
    void read(Library& library) override;

    bool m_unfinishedOnly = false;
    GameRowsModel m_rows{this};
};

} // namespace sowstone
