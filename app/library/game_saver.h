#pragma once

#include "app/library/library.h"
#include "app/model/stored_game.h"

#include <QTimer>

#include <deque>
#include <future>

namespace sowstone {

/// Saves games in a library, and keeps trying until each is saved.
class GameSaver : public QObject {
    Q_OBJECT
    /// Why games are waiting to be saved, for as long as they are; empty otherwise.
    Q_PROPERTY(QString error READ error NOTIFY errorChanged)
    /// Whether all is saved.
    Q_PROPERTY(bool idle READ isIdle NOTIFY attempted)

public:
    /// Stands for a game from when it is opened, since one that was never saved has no id.
    using Ticket = quint64;
    struct Entry {
        Ticket ticket;
        StoredGame stored;
        bool isOfNotes = false;
    };

    /// `library` must outlive it.
    explicit GameSaver(Library& library, QObject* parent = nullptr);
    /// Tries once more.
    ~GameSaver() override;

    [[nodiscard]] Ticket newTicket() { return ++m_lastTicket; }
    /// Ends in `attempted`. It supersedes an earlier state of the game that is still waiting, unless that one
    /// is finished.
    void save(Ticket ticket, StoredGame stored);
    /// The same for `GameStore::saveNotes`, under a ticket of its own.
    void saveNotes(Ticket ticket, StoredGame stored);
    /// Whether that signal is still to come. After an error, or behind a repair, nobody should wait for it.
    [[nodiscard]] bool isWriting(Ticket ticket) const;
    /// The latest state of the library's game `id`, or of its notes, if that has not reached the library.
    [[nodiscard]] std::optional<Entry> waiting(qint64 id, bool ofNotes = false) const;

    /// Gives up the states of the library's game `id` that are not yet being written.
    void drop(qint64 id);

    /// Blocks until everything is saved or has failed once more, and returns whether it is saved. It is for the
    /// end of a program; an open window calls `retry` and listens.
    bool flush();
    Q_INVOKABLE void retry() { writeNext(); }

    [[nodiscard]] bool isIdle() const { return m_waiting.empty(); }
    [[nodiscard]] QString error() const { return m_error; }

signals:
    /// `stored` has its id and its players' present names.
    void saved(sowstone::GameSaver::Ticket ticket, const sowstone::StoredGame& stored);
    void notesSaved(sowstone::GameSaver::Ticket ticket, const sowstone::StoredGame& stored);
    void attempted();
    void errorChanged();

private:
    void enqueue(Entry entry);
    void writeNext();
    void finishWrite();

    Library& m_library;
    std::deque<Entry> m_waiting; // the first is being written while `m_write` is valid
    Ticket m_lastTicket = 0;
    quint64 m_writes = 0;
    QString m_error;
    QTimer m_retry;
    std::future<LibraryResult<StoredGame>> m_write;
};

} // namespace sowstone
