#include "app/session/autosave.h"

#include "app/support/follow.h"

namespace sowstone {

void Autosave::setSaver(GameSaver* saver)
{
    follow(m_saver, saver, this);
    beginGame();
    if (saver == nullptr) {
        return;
    }
    connect(saver, &GameSaver::attempted, this, &Autosave::attempted);
    connect(saver, &GameSaver::saved, this, [this](GameSaver::Ticket ticket, const StoredGame& saved) {
        if (ticket == m_ticket) {
            m_stored.identifyWith(saved);
            emit identityChanged();
        }
    });
    connect(saver, &GameSaver::notesSaved, this, [this](GameSaver::Ticket, const StoredGame& saved) {
        if (saved.uid == m_stored.uid) {
            m_stored.record = saved.record;
            m_stored.notesStamp = saved.notesStamp;
        }
    });
}

void Autosave::beginGame(std::optional<GameSaver::Ticket> ticket)
{
    m_ticket = ticket.value_or(m_saver ? m_saver->newTicket() : 0);
}

void Autosave::save(StoredGame state)
{
    if (m_saver && (!state.game.line().empty() || state.declared || state.players().remoteSide())) {
        m_stored.started = m_stored.started.isValid() ? m_stored.started : QDateTime::currentDateTime();
        state.identifyWith(m_stored);
        m_saver->save(m_ticket, std::move(state));
    }
}

} // namespace sowstone
