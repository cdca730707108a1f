// Search, the explorer and import with 200,000 games; 20,000 without `--full`. SOWSTONE_PEER may name another
// sowstone-cli, such as an earlier release's, whose import is then timed too, and whose library is indexed.
// Usage: benchmarks search [--full] [RULES]

#include "app/library/game_search.h"
#include "app/library/game_store.h"
#include "app/records/stored_record.h"
#include "tests/bench/matches.h"
#include "tests/bench/timing.h"
#include "tests/support/cli_process.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QFileInfo>
#include <QProcess>

namespace sowstone::bench::search_bench {

using namespace sowstone::test;

constexpr double allowedMs = 100;
constexpr int rowsOfPage = 100;

/// In several files, since release 1.0 reads none of over 64 MiB.
QStringList writeClubRecords(const UserFolders& home, const Rules& rules, int games)
{
    std::mt19937 random(1);
    const auto below = [&random](unsigned limit) { return random() % limit; };
    constexpr int gamesPerFile = 20'000;
    QStringList files;
    QByteArray text;
    for (int game = 0; game < games; ++game) {
        Record record{.game = randomGame(rules, random)};
        record.setTag("South", "Guest " + std::to_string(below(1000)));
        record.setTag("North", "Guest " + std::to_string(below(1000)));
        record.setTag("Event", "Open " + std::to_string(game / 100));
        record.setTag(
            "Date",
            QDate(2000, 1, 1).addDays(static_cast<qint64>(below(9000))).toString("yyyy.MM.dd").toStdString());
        if (below(10) == 0) {
            record.notes[3] = "{ A quiet move that keeps every threat. }";
        }
        text += QByteArray::fromStdString(toOgn(record) + '\n');
        if ((game + 1) % gamesPerFile == 0) {
            files << home.path(QString("games-%1.ogn").arg(files.size()));
            writeFile(files.last(), std::exchange(text, {}));
        }
    }
    return files;
}

double importSeconds(const QString& program, const QStringList& files)
{
    QFile::remove(Database::defaultFile());
    return millisecondsOf(
               [&] { require(QProcess::execute(program, QStringList{"import"} + files) == 0, "importing"); }) /
           1000;
}

bool measureSearches(const Rules& rules)
{
    using enum GameQuery::Order;
    TestLibrary library;
    Sql& sql = library;
    sql.runScript("BEGIN"); // as a view has it, one lock for all the statements of a search
    const GameSearch search(sql);
    const Game start(rules);
    const Game opened = library.load(1)->game.upTo(6);
    const std::vector<std::pair<const char*, GameQuery>> queries{
        {"all games", {}},
        {"by date of play", {.order = Played}},
        {"by name", {.order = South}},
        {"a player", {.player = "Guest 7"}},
        {"rules, result and years",
         {.rules = toQString(rules), .result = GameQuery::Result::SouthWon, .from = QDate(2005, 1, 1)}},
        {"a collection", {.collection = "games-0"}},
        {"an event", {.event = "Open 77"}},
        {"words of a comment", {.words = "quiet threat"}},
        {"a word of every game", {.words = "guest"}},
        {"the start position", {.positions = {start}}},
        {"a position after six moves", {.positions = {opened}}}};
    double slowest = 0;
    const auto showPage = [&library](const QList<qint64>& ids) {
        require(!GameStore(library).summaries(ids.mid(0, rowsOfPage)).isEmpty(), "finding games");
    };
    for (const auto& query : queries) {
        slowest = std::max(slowest, report(query.first, [&] { showPage(search.find(query.second)); }));
    }
    slowest =
        std::max({slowest, report("exploring the start", [&] { showPage(search.explore(start).games); }),
                  report("the same for a player", [&] { showPage(search.explore(start, "Guest 7").games); }),
                  report("exploring after six moves", [&] { showPage(search.explore(opened).games); })});
    const QList<qint64> all = search.find({.order = South});
    report("a page from the list's end", [&] { showPage(all.last(rowsOfPage)); });
    return slowest <= allowedMs;
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"kalah"});
    const QCoreApplication application(argc, argv);
    const UserFolders home;
    const QStringList files = writeClubRecords(home, request.rules.front(), request.full ? 200'000 : 20'000);

    double allowedSeconds = std::numeric_limits<double>::max();
    if (const QString peer = qEnvironmentVariable("SOWSTONE_PEER"); !peer.isEmpty()) {
        const double seconds = importSeconds(peer, files);
        allowedSeconds = 2 * seconds;
        std::optional<TestLibrary> library;
        const double opening = millisecondsOf([&] { library.emplace(); });
        const double indexing = millisecondsOf([&] { require(library->catchUp(), "indexing"); });
        std::printf("the peer imports in %.1f s; its library opens in %.1f s, and is indexed in %.1f s\n",
                    seconds, opening / 1000, indexing / 1000);
    }
    const double seconds = importSeconds(cliPath(), files);
    std::printf("import takes %.1f s, and makes %lld MB\n", seconds,
                QFileInfo(Database::defaultFile()).size() / 1'000'000);
    return verdict(measureSearches(request.rules.front()) && seconds <= allowedSeconds);
}

const test::Suite suite("search", run);

} // namespace sowstone::bench::search_bench
