#pragma once

#include "app/library/game_saver.h"

#include <QPointer>

namespace sowstone {

/// Saves the game in hand, and writes back into it what the library fills in, such as its id.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `stored` must outlive it.
    explicit Autosave(StoredGame& stored) : m_stored(stored) {}

    /// Without one, nothing is saved.
    void setSaver(GameSaver* saver);
    /// What is in hand is now another game. `ticket` is that of one which the saver still holds.
    void beginGame(std::optional<GameSaver::Ticket> ticket = {});

    void save() { save(m_stored); }
    /// Saves a state of the game in hand that is not on the board yet.
    void save(StoredGame state);
    /// Whether `attempted` is still to come.
    [[nodiscard]] bool isWriting() const { return m_saver && m_saver->isWriting(m_ticket); }

signals:
    /// A save is done, or has failed.
    void attempted();
    void identityChanged();

private:
    StoredGame& m_stored;
    QPointer<GameSaver> m_saver;
    GameSaver::Ticket m_ticket = 0;
};

} // namespace sowstone
