#include "app/library/game_saver.h"

#include "app/library/game_store.h"

#include <algorithm>

namespace sowstone {

GameSaver::GameSaver(Library& library, QObject* parent) : QObject(parent), m_library(library)
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &GameSaver::writeNext);
    connect(&library, &Library::repairingChanged, this, &GameSaver::attempted);
}

GameSaver::~GameSaver()
{
    // Those who listen may be half destroyed.
    blockSignals(true);
    const QSignalBlocker quiet(m_library);
    flush();
}

void GameSaver::save(Ticket ticket, StoredGame stored)
{
    enqueue({ticket, std::move(stored)});
}

void GameSaver::saveNotes(Ticket ticket, StoredGame stored)
{
    enqueue({ticket, std::move(stored), true});
}

void GameSaver::enqueue(Entry entry)
{
    const std::size_t beingWritten = m_write.valid() ? 1 : 0;
    if (m_waiting.size() > beingWritten && m_waiting.back().ticket == entry.ticket &&
        (entry.isOfNotes || !m_waiting.back().stored.outcome())) {
        m_waiting.pop_back();
    }
    m_waiting.push_back(std::move(entry));
    writeNext();
}

bool GameSaver::isWriting(Ticket ticket) const
{
    return m_error.isEmpty() && !m_library.isRepairing() &&
           std::ranges::count(m_waiting, ticket, &Entry::ticket) > 0;
}

std::optional<GameSaver::Entry> GameSaver::waiting(qint64 id, bool ofNotes) const
{
    const auto found = std::find_if(m_waiting.rbegin(), m_waiting.rend(), [id, ofNotes](const Entry& entry) {
        return id != 0 && entry.stored.id == id && entry.isOfNotes == ofNotes;
    });
    return found == m_waiting.rend() ? std::nullopt : std::optional(*found);
}

void GameSaver::drop(qint64 id)
{
    const auto first = m_waiting.begin() + (m_write.valid() ? 1 : 0);
    m_waiting.erase(
        std::remove_if(first, m_waiting.end(), [id](const Entry& entry) { return entry.stored.id == id; }),
        m_waiting.end());
    if (m_waiting.empty() && !std::exchange(m_error, {}).isEmpty()) {
        emit errorChanged();
    }
    emit attempted();
}

bool GameSaver::flush()
{
    // A write that is under way may have begun before the error ended.
    if (m_write.valid()) {
        finishWrite();
    }
    writeNext();
    while (m_write.valid()) {
        finishWrite();
    }
    return m_waiting.empty();
}

void GameSaver::writeNext()
{
    if (m_write.valid() || m_waiting.empty()) {
        return;
    }
    const auto save = [entry = m_waiting.front()](Database& database) {
        return database.write([&entry](Sql& sql) {
            return entry.isOfNotes ? GameStore(sql).saveNotes(entry.stored) : GameStore(sql).save(entry.stored);
        });
    };
    m_write = m_library.submit(save, this, [this, write = ++m_writes] {
        if (write == m_writes && m_write.valid()) {
            finishWrite();
        }
    });
}

void GameSaver::finishWrite()
{
    const LibraryResult<StoredGame> written = m_write.get();
    const Ticket ticket = m_waiting.front().ticket;
    const bool isOfNotes = m_waiting.front().isOfNotes;
    if (written) {
        m_waiting.pop_front();
        for (Entry& later : m_waiting) {
            if (later.ticket == ticket) {
                isOfNotes ? later.stored.identifyNotesWith(*written) : later.stored.identifyWith(*written);
            }
        }
        writeNext();
    } else {
        // A rescue that has failed is dear to try again.
        const bool isDamaged = written.error().kind == StorageFault::Kind::Damaged;
        m_retry.start(std::chrono::milliseconds(isDamaged ? 10'000 : 500));
    }

    // The error lasts until all that it held up is saved.
    const QString error = !written ? written.error().sentence : m_waiting.empty() ? QString() : m_error;
    const bool errorIsNew = std::exchange(m_error, error) != error;
    if (written) {
        emit(this->*(isOfNotes ? &GameSaver::notesSaved : &GameSaver::saved))(ticket, *written);
    }
    if (errorIsNew) {
        emit errorChanged();
    }
    emit attempted();
    if (written) {
        emit m_library.changed();
    }
}

} // namespace sowstone
