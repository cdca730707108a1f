#include "app/library/library.h"

#include <QFileInfo>

namespace sowstone {

using namespace std::chrono_literals;

namespace {

constexpr auto settlingTime = 200ms;

} // namespace

Library::Library(const QString& file, QObject* parent)
    : QObject(parent), m_file(file), m_thread([this, file] { serve(file); })
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingTime);
    connect(&m_settling, &QTimer::timeout, this, &Library::lookForChanges);
}

Library::~Library()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stop.request_stop();
        std::erase_if(m_requests, [](const Request& request) { return request.kind == Kind::Query; });
    }
    m_wake.notify_one();
    m_thread.join();
}

void Library::watch()
{
    // Each transaction makes and removes a journal, so the folder tells of them all.
    m_watcher = new QFileSystemWatcher(this);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive()) {
            m_settling.start();
        }
    });
    post(Kind::Change, [this](Database& database) -> Answer {
        const auto opened = database.open();
        std::ignore = database.hasChangedElsewhere();
        return [this, opened] {
            report(opened ? std::nullopt : std::optional(opened.error()));
            if (const QFileInfo info(m_file); info.exists()) {
                m_watcher->addPath(info.path());
            }
        };
    });
}

void Library::lookForChanges()
{
    post(Kind::Query, [this](Database& database) -> Answer {
        const auto looked = database.read([](Sql& /*sql*/) {});
        const bool isLocked = !looked && looked.error().kind == StorageFault::Kind::Busy;
        return [this, isLocked, failed = !looked, hasChanged = looked && database.hasChangedElsewhere()] {
            // A repair that fails touches the folder too, and must not set off the next one at once.
            m_settling.setInterval(failed && !isLocked ? 60s : settlingTime);
            if (isLocked) {
                m_settling.start();
            } else if (hasChanged) {
                emit changed();
            }
        };
    });
}

void Library::post(Kind kind, std::function<Answer(Database&)> work)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.push_back({kind, std::move(work)});
    }
    m_wake.notify_one();
    count(1);
}

void Library::later(const QPointer<QObject>& asker, std::function<void()> retry)
{
    count(1);
    QTimer::singleShot(500ms, this, [this, asker, retry = std::move(retry)] {
        if (asker) {
            retry();
        }
        count(-1);
    });
}

void Library::report(const std::optional<LibraryError>& error)
{
    if (!error) {
        for (const auto& [kind, sentence] : std::exchange(m_said, {})) {
            if (kind == StorageFault::Kind::Busy) {
                emit messageOutdated(sentence);
            }
        }
        m_locked.invalidate();
        return;
    }
    const bool isLock = error->kind == StorageFault::Kind::Busy;
    if (isLock && !m_locked.isValid()) {
        m_locked.start();
    }
    // Another copy's import or restore is no news, so a lock is mentioned only when it lasts.
    if ((!isLock || m_locked.hasExpired(3000)) && m_said.try_emplace(error->kind, error->sentence).second) {
        emit message(error->sentence);
    }
}

void Library::count(int requests)
{
    const bool was = isBusy();
    m_unanswered += requests;
    if (isBusy() != was) {
        emit busyChanged();
    }
}

void Library::serve(const QString& file)
{
    std::optional<Database> database;
    database.emplace(file, hooks([&] {
                         while (const auto request = take(true)) {
                             answer(*request, *database);
                         }
                         database->setPatience(Database::usualPatience);
                     }));
    while (const auto request = take(false)) {
        answer(*request, *database);
    }
}

Database::Hooks Library::hooks(std::function<void()> betweenSteps)
{
    return {.onRescue =
                [this](const QString& sentence) {
                    deliver([this, sentence] {
                        emit message(sentence);
                        emit changed();
                    });
                },
            .onReplaced =
                [this](bool elsewhere) {
                    deliver([this, elsewhere] {
                        ++m_replacements;
                        emit replaced(elsewhere);
                        emit changed();
                    });
                },
            .onRepair =
                [this](bool underWay) {
                    deliver([this, underWay] {
                        m_repairs += underWay ? 1 : -1;
                        emit repairingChanged();
                    });
                },
            .betweenSteps = std::move(betweenSteps)};
}

std::optional<Library::Request> Library::take(bool amidLongJob)
{
    std::unique_lock lock(m_mutex);
    m_wake.wait(lock, [&] { return amidLongJob || !m_requests.empty() || m_stop.stop_requested(); });
    const auto next = std::ranges::find_if(
        m_requests, [&](const Request& request) { return !amidLongJob || request.kind != Kind::LongJob; });
    if (next == m_requests.end()) {
        return std::nullopt;
    }
    Request request = std::move(*next);
    m_requests.erase(next);
    return request;
}

void Library::answer(const Request& request, Database& database)
{
    // A query is asked again later, so it need not hold up a move. A change outwaits a step of another's
    // import.
    constexpr Sql::Patience ofQuery{.time = 100ms};
    constexpr Sql::Patience ofChange{.time = 1500ms};
    database.setPatience(request.kind == Kind::LongJob ? Database::usualPatience
                         : request.kind == Kind::Query ? ofQuery
                                                       : ofChange);
    deliver([this, call = request.work(database)] {
        call();
        count(-1);
    });
}

void Library::deliver(Answer call)
{
    m_mailbox.post(std::move(call));
}

} // namespace sowstone
