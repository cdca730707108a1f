#pragma once

#include "app/library/library.h"

#include <QTimer>

#include <deque>
#include <future>

namespace sowstone {

/// Saves games on another thread, so that a slow or locked disk holds up no one, and keeps trying until each
/// is saved.
class GameSaver : public QObject {
    Q_OBJECT
    /// Why games are waiting to be saved, for as long as they are; empty otherwise.
    Q_PROPERTY(QString trouble READ trouble NOTIFY troubleChanged)

public:
    /// Stands for a game from when it is opened, since one that was never saved has no id.
    using Ticket = quint64;
    struct Entry {
        Ticket ticket;
        StoredGame stored;
        bool isOfNotes = false;
    };

    explicit GameSaver(const QString& file = Library::defaultFile(), QObject* parent = nullptr);
    /// Tries once more.
    ~GameSaver() override;

    [[nodiscard]] Ticket newTicket() { return ++m_lastTicket; }
    /// Ends in `attempted`. It supersedes an earlier state of the game that is still waiting, unless that one
    /// is finished.
    void save(Ticket ticket, StoredGame stored);
    /// The same for `Library::saveNotes`, under a ticket of its own.
    void saveNotes(Ticket ticket, StoredGame stored);
    /// Whether that signal is still to come. In trouble nobody should wait for it.
    [[nodiscard]] bool isWriting(Ticket ticket) const;
    /// The latest state of the library's game `id`, if that has not reached the library.
    [[nodiscard]] std::optional<Entry> waiting(qint64 id) const;

    /// Blocks until everything is saved or has failed once more, and returns whether it is saved.
    Q_INVOKABLE bool flush();
    /// Gives up what is waiting.
    Q_INVOKABLE void abandon();

    [[nodiscard]] QString trouble() const { return m_trouble; }

signals:
    /// `stored` has its id and its players' present names.
    void saved(sowstone::GameSaver::Ticket ticket, const sowstone::StoredGame& stored);
    void notesSaved(sowstone::GameSaver::Ticket ticket, const sowstone::StoredGame& stored);
    void attempted();
    void troubleChanged();
    /// Something for the player to know although saving goes on, such as a damaged library that was set aside.
    void noticed(const QString& sentence);

private:
    struct Report {
        std::optional<StoredGame> stored;
        QString sentence;
    };

    void enqueue(Entry entry);
    void writeNext();
    void finishWrite();

    Library m_library;           // only the writing thread calls it
    std::deque<Entry> m_waiting; // the first is being written while `m_write` is valid
    Ticket m_lastTicket = 0;
    quint64 m_writes = 0;
    QString m_trouble;
    QTimer m_retry;
    std::future<Report> m_write;
};

} // namespace sowstone
