#pragma once

#include "app/model/stored_game.h"
#include "app/ui/common/library_reader.h"

namespace sowstone {

/// The unfinished game that was played last, in words.
class LastGame : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// 0 if there is none. QML's numbers are doubles.
    Q_PROPERTY(double gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString players READ players NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)

public:
    explicit LastGame(QObject* parent = nullptr);

    [[nodiscard]] double gameId() const { return static_cast<double>(m_stored.id); }
    [[nodiscard]] QString players() const;
    [[nodiscard]] QString progress() const;

signals:
    void changed();

private:
    void read() override;

    StoredGame m_stored;
};

} // namespace sowstone
