// What a library of 100,000 games costs, and how importing scales. `--full` imports larger files.

#include "app/library/results.h"
#include "app/records/game_file.h"
#include "app/support/language.h"
#include "app/ui/common/app.h"
#include "qml/interface.h"
#include "tests/bench/timing.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

#include <algorithm>
#include <cstdio>

namespace sowstone::bench::library_bench {

using namespace sowstone::test;

constexpr int storedGames = 100'000;

/// Each view from nothing to a drawn frame with its rows, in a window that is already open.
void measureViews()
{
    QQmlEngine engine;
    prepareInterface(engine);
    QQuickWindow window;
    window.resize(1280, 720);
    window.show();
    const auto open = [&](const QByteArray& type, const QByteArray& properties = {}) {
        QQmlComponent component(&engine);
        component.setData("import Sowstone\n" + type + " { width: 1280; height: 720; " + properties + " }", {});
        const std::unique_ptr<QQuickItem> view(qobject_cast<QQuickItem*>(component.create()));
        require(view != nullptr, qPrintable(component.errorString()));
        view->setParentItem(window.contentItem());
        settle(*App::of(engine).library());
        require(!window.grabWindow().isNull(), "drawing");
    };
    open("SettingsView"); // the game has loaded its modules and fonts by the time that a player asks for these
    report("leaderboard view", [&] { open("LeaderboardView"); });
    report("games view", [&] { open("GamesView"); });
    report("a player's page", [&] { open("PlayerView", "name: 'Player 1'"); });
}

void measureLibrary()
{
    const UserFolders home;
    const auto start = [] { require(TestLibrary().unfinished().isEmpty(), "no unfinished game"); };
    start();
    report("opening an empty library", start);
    fillLibrary(Database::defaultFile(), storedGames);
    std::printf("%d games of 200 people take %lld MB\n", storedGames,
                QFileInfo(Database::defaultFile()).size() / 1'000'000);
    report("opening it", start);
    report("sowstone-cli leaderboard",
           [] { require(runCli({"leaderboard"}).lines().size() > 200, "a table"); });
    TestLibrary library;
    require(library.catchUp(), "indexing");
    measureViews();

    StoredGame stored = finishedGame("Player 1", "cpu:3", GameResult::SouthWon);
    stored.game.goTo(0);
    report("saving a move", [&] { require(stored.game.redo() && library.save(stored), "saving"); });
    report("rebuilding the standings",
           [&] { require(library.database.write(rebuildStandings).has_value(), "rebuilding"); });
}

QByteArray randomRecords(int games)
{
    std::mt19937 random(1);
    QByteArray text;
    for (int game = 0; game < games; ++game) {
        const auto person = [&random] { return Player{.name = QString("Guest %1").arg(random() % 1000)}; };
        text += recordText({.game = randomGame(rulesOf("kalah"), random), .south = person(), .north = person()})
                    .toUtf8();
        text += '\n';
    }
    return text;
}

double importTime(const QByteArray& records)
{
    const UserFolders home;
    writeFile(home.path("games.ogn"), records);
    return millisecondsOf(
        [&] { require(runCli({"import", home.path("games.ogn")}).status == 0, "importing"); });
}

void measureImport(int games)
{
    constexpr int rounds = 3;
    const QByteArray few = randomRecords(games);
    const QByteArray many = randomRecords(10 * games);
    QList<double> fewTimes;
    QList<double> manyTimes;
    for (int round = 0; round < rounds; ++round) {
        fewTimes << importTime(few);
        manyTimes << importTime(many);
    }
    std::printf("importing %d games: %.0f ms; %d games (%lld MB): %.0f ms; %.1f times as long\n", games,
                median(fewTimes), 10 * games, many.size() / 1'000'000, median(manyTimes),
                median(manyTimes) / median(fewTimes));
}

int run(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    useLanguage("en");
    measureLibrary();
    measureImport(QCoreApplication::arguments().contains("--full") ? 10'000 : 2'000);
    return 0;
}

const test::Suite suite("library", run);

} // namespace sowstone::bench::library_bench
