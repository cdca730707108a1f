#include "tests/support/test_library.h"

#include "app/library/game_search.h"
#include "app/library/game_store.h"
#include "app/library/people.h"
#include "app/library/search_index.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace sowstone::test {

TestLibrary::TestLibrary(const QString& file)
    : database(file, {.onRescue = [this](const QString& sentence) { news = sentence; }})
{
    database.setPatience({.time = std::chrono::minutes(2)});
    valueOf(database.open().map([] { return true; }));
}

template<class T>
T TestLibrary::valueOf(LibraryResult<T> result)
{
    error = result ? QString() : result.error().sentence;
    return std::move(result).value_or(T());
}

TestLibrary::operator Sql&()
{
    if (!m_sql) {
        m_sql.emplace(file());
        m_sql->setPatience({.time = std::chrono::minutes(2)});
        m_sql->runScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF");
    }
    return *m_sql;
}

bool TestLibrary::save(StoredGame& stored)
{
    const StoredGame saved = valueOf(database.write([&](Sql& sql) { return GameStore(sql).save(stored); }));
    if (error.isEmpty()) {
        stored.identifyWith(saved);
    }
    return error.isEmpty();
}

bool TestLibrary::saveNotes(StoredGame& stored)
{
    const StoredGame saved =
        valueOf(database.write([&](Sql& sql) { return GameStore(sql).saveNotes(stored); }));
    stored = error.isEmpty() ? saved : stored;
    return error.isEmpty();
}

bool TestLibrary::discard(qint64 id)
{
    return valueOf(database.write([id](Sql& sql) { return GameStore(sql).discard(id); }));
}

Importer::Totals TestLibrary::import(const GameFile& file, const Importer::Options& options)
{
    Importer importer(database);
    valueOf(importer.add(file, options).map([] { return true; }));
    return importer.totals();
}

Importer::Totals TestLibrary::import(const QString& text, const Importer::Options& options)
{
    return import(GameFile::fromText(text).value(), options);
}

bool TestLibrary::catchUp()
{
    while (valueOf(indexSome(database)) > 0) {
    }
    return error.isEmpty();
}

std::optional<StoredGame> TestLibrary::load(qint64 id)
{
    return valueOf(database.read([id](Sql& sql) { return GameStore(sql).load(id); }));
}

QList<GameSummary> TestLibrary::games()
{
    return valueOf(database.read([](Sql& sql) { return GameStore(sql).summaries(GameSearch(sql).find({})); }));
}

QList<StoredGame> TestLibrary::unfinished(int limit)
{
    return valueOf(database.read([limit](Sql& sql) { return GameStore(sql).unfinished(limit); }));
}

QList<StoredGame> TestLibrary::linked()
{
    return valueOf(database.read([](Sql& sql) { return GameStore(sql).linked(); }));
}

QStringList TestLibrary::knownNames()
{
    return valueOf(database.read([](Sql& sql) { return People(sql).names(); }));
}

void settle(const Library& library)
{
    while (library.isBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

bool withRoomFor([[maybe_unused]] qint64 bytes, [[maybe_unused]] const std::function<void()>& action)
{
#ifdef Q_OS_UNIX
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{.rlim_cur = static_cast<rlim_t>(bytes), .rlim_max = usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    action();
    setrlimit(RLIMIT_FSIZE, &usual);
    return true;
#else
    return false;
#endif
}

} // namespace sowstone::test
