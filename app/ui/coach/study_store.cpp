#include "app/ui/coach/study_store.h"

#include "app/records/stored_record.h"
#include "app/support/follow.h"

namespace sowstone {

void StudyStore::setSaver(GameSaver* saver)
{
    follow(m_saver, saver, this);
    if (saver == nullptr) {
        return;
    }
    connect(saver, &GameSaver::notesSaved, this, [this](GameSaver::Ticket ticket, const StoredGame& saved) {
        if (ticket != m_ticket) {
            if (saved.uid == m_stored.uid) {
                emit outdated(saved);
            }
            return;
        }
        const QUuid before = m_stored.uid;
        m_stored.identifyNotesWith(saved);
        if (before != saved.uid) {
            m_stored.imported = true;
            emit message(
                m_isCopy || !before.isNull()
                    ? tr("The game in the library stays as it is. Your version is saved as a copy, under Saved games.")
                    : tr("This is saved under Saved games as you go."));
        }
    });
}

void StudyStore::open(StoredGame stored)
{
    // Notes that the library does not have yet are later than any that it has.
    if (auto waiting = m_saver ? m_saver->waiting(stored.id, true) : std::nullopt) {
        m_stored = std::move(waiting->stored);
        m_ticket = waiting->ticket;
    } else {
        m_stored = std::move(stored);
        m_ticket = m_saver ? m_saver->newTicket() : 0;
    }
    m_isCopy = false;
}

void StudyStore::keep(const AnnotatedGame& game)
{
    Record record = game.record();
    if (isPlayed() && !std::ranges::equal(record.game.moves(), m_stored.game.moves())) {
        open({});
        m_isCopy = true;
    }
    if (isPlayed()) {
        m_stored = withNotes(m_stored, std::move(record));
    } else if (auto next = importedGame(std::move(record))) {
        next->identifyNotesWith(m_stored);
        next->fingerprint = m_stored.fingerprint;
        m_stored = std::move(*next);
    }
    if (m_saver) {
        m_saver->saveNotes(m_ticket, m_stored);
    }
}

} // namespace sowstone
