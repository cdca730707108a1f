#pragma once

#include "app/library/database.h"
#include "app/support/background_task.h"
#include "app/support/mailbox.h"

#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QPointer>
#include <QTimer>

#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <thread>

namespace sowstone {

/// The one owner of a program's `Database`. It runs every transaction on a thread of its own, in the order of
/// asking, so that the window never waits for the disk or for another program.
///
/// Work runs on that thread, and must own what it uses. Each `then` is called on the asker's thread, unless
/// `context` is gone by then.
class Library : public QObject {
    Q_OBJECT
    /// Whether anything that was asked for is still to be answered.
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    /// An upgrade or a rescue is under way, and everything else waits for it.
    Q_PROPERTY(bool repairing READ isRepairing NOTIFY repairingChanged)

public:
    explicit Library(const QString& file = Database::defaultFile(), QObject* parent = nullptr);
    /// Finishes the changes that were asked for, and stops a long job.
    ~Library() override;

    /// `then` gets what `query(Sql&)` returns. A locked library is asked again until it answers. After any
    /// other error, which goes to `message`, `then` gets an empty value.
    template<class Query, class Then>
    void read(QObject* context, Query query, Then then)
    {
        post(Kind::Query,
             [this, query = std::move(query), then = std::move(then),
              asker = QPointer(context)](Database& database) -> Answer {
                 return [=, this, found = database.read(query)]() mutable {
                     report(found ? std::nullopt : std::optional(found.error()));
                     if (!found && found.error().kind == StorageFault::Kind::Busy) {
                         later(asker, [=, this] { read(asker, query, then); });
                     } else if (asker) {
                         then(found ? std::move(*found) : std::invoke_result_t<Query, Sql&>());
                     }
                 };
             });
    }

    /// `change(Sql&)` returns a `tl::expected` whose error is a sentence, and `then` gets that or the library's
    /// own error. A change is refused if the library has been replaced since the asker last heard.
    template<class Change, class Then>
    void write(QObject* context, Change change, Then then)
    {
        using Done = std::invoke_result_t<Change, Sql&>;
        post(Kind::Change,
             [this, change = std::move(change), then = std::move(then), asker = QPointer(context),
              heard = m_replacements](Database& database) -> Answer {
                 const auto written = database.write([&](Sql& sql) {
                     if (database.replacements() != heard) {
                         throw StorageFault{StorageFault::Kind::Replaced};
                     }
                     return change(sql);
                 });
                 return [=, this] {
                     if (asker) {
                         then(written ? *written : Done(tl::unexpected(written.error().sentence)));
                     }
                     emit changed();
                 };
             });
    }

    /// For a `job(Database&, std::stop_token)` of many transactions, between which other work gets its turn.
    /// It returns a `tl::expected` as a change does, and if it throws, `then` gets the cause.
    template<class Job, class Then>
    void run(QObject* context, Job job, Then then)
    {
        post(Kind::LongJob,
             [this, job = std::move(job), then = std::move(then),
              asker = QPointer(context)](Database& database) -> Answer {
                 std::invoke_result_t<Job, Database&, std::stop_token> done;
                 try {
                     done = job(database, m_stop.get_token());
                 } catch (const std::exception& error) {
                     done = tl::unexpected(BackgroundTask::explain(error));
                 }
                 return [=] {
                     if (asker) {
                         then(done);
                     }
                 };
             });
    }

    /// For a short `job(Database&)` whose asker may have to wait for it, as a program does when it ends.
    /// `done` is called once the future is ready.
    template<class Job>
    auto submit(Job job, QObject* context = nullptr, std::function<void()> done = {})
    {
        const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Job, Database&>(Database&)>>(
            std::move(job));
        auto future = task->get_future();
        post(Kind::Change,
             [task, asker = QPointer(context), done = std::move(done)](Database& database) -> Answer {
                 (*task)(database);
                 return [asker, done] {
                     if (asker) {
                         done();
                     }
                 };
             });
        return future;
    }

    /// From now on, what other copies do to the file is noticed as it happens.
    void watch();

    [[nodiscard]] bool isBusy() const { return m_unanswered > 0; }
    [[nodiscard]] bool isRepairing() const { return m_repairs > 0; }

signals:
    /// Games, people or tournaments may have changed. Whoever changes them through `run` or `submit` emits it.
    void changed();
    /// By a restore here or elsewhere, or by another copy's rescue. `changed` follows.
    void replaced(bool elsewhere);
    /// A sentence for the player: a rescue, or why the library cannot be read, once for as long as that lasts.
    void message(const QString& sentence);
    /// The lock that it told of has gone.
    void messageOutdated(const QString& sentence);
    /// All that was `name`'s is now `heir`'s, or with an empty one nobody's. Whoever makes that change emits
    /// it.
    void personRenamed(const QString& name, const QString& heir);
    void busyChanged();
    void repairingChanged();

private:
    enum class Kind : std::uint8_t { Query, Change, LongJob };
    using Answer = std::function<void()>;
    struct Request {
        Kind kind;
        std::function<Answer(Database&)> work;
    };

    void post(Kind kind, std::function<Answer(Database&)> work);
    void later(const QPointer<QObject>& asker, std::function<void()> retry);
    void report(const std::optional<LibraryError>& error);
    void count(int requests);
    void lookForChanges();

    // These run on the library's thread.
    void serve(const QString& file);
    [[nodiscard]] Database::Hooks hooks(std::function<void()> betweenSteps);
    [[nodiscard]] std::optional<Request> take(bool amidLongJob);
    void answer(const Request& request, Database& database);
    void deliver(Answer call);

    QString m_file;
    int m_unanswered = 0;
    int m_repairs = 0;
    int m_replacements = 0;
    std::map<StorageFault::Kind, QString> m_said;
    QElapsedTimer m_locked; // since a lock was first met
    QFileSystemWatcher* m_watcher = nullptr;
    QTimer m_settling;

    Mailbox m_mailbox;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Request> m_requests;
    std::stop_source m_stop;
    std::jthread m_thread;
};

} // namespace sowstone
