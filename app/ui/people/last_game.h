#pragma once

#include "app/model/stored_game.h"
#include "app/ui/common/library_reader.h"

namespace sowstone {

/// The unfinished game that a person played last, in words.
class LastGame : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString person MEMBER m_person NOTIFY subjectChanged)
    /// The game that the board was left at, which counts whoever is in it.
    Q_PROPERTY(double leftGame MEMBER m_leftGame NOTIFY subjectChanged)
    /// 0 if there is none. QML's numbers are doubles.
    Q_PROPERTY(double gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString players READ players NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    /// Its computer player as `Player::parse` reads it, or empty.
    Q_PROPERTY(QString computer READ computer NOTIFY changed)

public:
    explicit LastGame(QObject* parent = nullptr);

    [[nodiscard]] double gameId() const { return static_cast<double>(m_stored.id); }
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QString computer() const;
    [[nodiscard]] QString players() const;
    [[nodiscard]] QString progress() const;

signals:
    void subjectChanged();
    void changed();

private:
    void read() override;

    QString m_person;
    double m_leftGame = 0;
    StoredGame m_stored;
};

} // namespace sowstone
