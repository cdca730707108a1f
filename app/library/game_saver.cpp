#include "app/library/game_saver.h"

#include <algorithm>

namespace sowstone {

GameSaver::GameSaver(const QString& file, QObject* parent)
    : QObject(parent), m_library(file, nullptr, Library::Opening::Later)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::milliseconds(500));
    connect(&m_retry, &QTimer::timeout, this, &GameSaver::writeNext);
}

GameSaver::~GameSaver()
{
    blockSignals(true); // those who listen may be half destroyed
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
    return m_trouble.isEmpty() && std::ranges::count(m_waiting, ticket, &Entry::ticket) > 0;
}

std::optional<GameSaver::Entry> GameSaver::waiting(qint64 id) const
{
    const auto found = std::find_if(m_waiting.rbegin(), m_waiting.rend(), [id](const Entry& entry) {
        return entry.stored.id == id && !entry.isOfNotes;
    });
    return found == m_waiting.rend() ? std::nullopt : std::optional(*found);
}

bool GameSaver::flush()
{
    // A write that is under way may have begun before the trouble ended.
    if (m_write.valid()) {
        finishWrite();
    }
    writeNext();
    while (m_write.valid()) {
        finishWrite();
    }
    return m_waiting.empty();
}

void GameSaver::abandon()
{
    if (m_write.valid()) {
        std::ignore = m_write.get();
    }
    m_waiting.clear();
    m_retry.stop();
    if (!std::exchange(m_trouble, {}).isEmpty()) {
        emit troubleChanged();
    }
}

void GameSaver::writeNext()
{
    if (m_write.valid() || m_waiting.empty()) {
        return;
    }
    m_write = std::async(std::launch::async, [this, write = ++m_writes, isOfNotes = m_waiting.front().isOfNotes,
                                              stored = m_waiting.front().stored]() mutable {
        const QString saidBefore = m_library.trouble();
        Report report{.stored = std::nullopt, .sentence = {}};
        if (isOfNotes ? m_library.saveNotes(stored) : m_library.save(stored)) {
            report = {std::move(stored), m_library.trouble() == saidBefore ? QString() : m_library.trouble()};
        } else {
            report.sentence = m_library.failure();
        }
        QMetaObject::invokeMethod(
            this,
            [this, write] {
                if (write == m_writes && m_write.valid()) {
                    finishWrite();
                }
            },
            Qt::QueuedConnection);
        return report;
    });
}

void GameSaver::finishWrite()
{
    const Report report = m_write.get();
    const Ticket ticket = m_waiting.front().ticket;
    const bool isOfNotes = m_waiting.front().isOfNotes;
    if (report.stored) {
        m_waiting.pop_front();
        for (Entry& later : m_waiting) {
            if (later.ticket == ticket && isOfNotes) {
                later.stored.id = report.stored->id;
                later.stored.notesStamp = report.stored->notesStamp;
            } else if (later.ticket == ticket) {
                later.stored.identifyWith(*report.stored);
            }
        }
        writeNext();
    } else {
        m_retry.start();
    }

    // The trouble lasts until all that it held up is saved.
    const QString trouble = !report.stored ? report.sentence : m_waiting.empty() ? QString() : m_trouble;
    const bool troubleIsNew = std::exchange(m_trouble, trouble) != trouble;
    if (report.stored) {
        emit(this->*(isOfNotes ? &GameSaver::notesSaved : &GameSaver::saved))(ticket, *report.stored);
    }
    if (report.stored && !report.sentence.isEmpty()) {
        emit noticed(report.sentence);
    }
    if (troubleIsNew) {
        emit troubleChanged();
    }
    emit attempted();
}

} // namespace sowstone
