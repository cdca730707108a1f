// Whether memory grows from game to game in the real window. `--full` plays 1,000 games in place of 100.

#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/strings.h"
#include "app/ui/common/app.h"
#include "app/ui/people/profiles.h"
#include "engine/rules/house_rules.h"
#include "tests/support/app_window.h"
#include "tests/support/peak_memory.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QGuiApplication>
#include <QQmlEngine>
#include <QTest>
#include <malloc.h>

#include <cstdio>
#include <random>

namespace sowstone::bench::memory_bench {

using namespace sowstone::test;

void waitUntil(const std::function<bool()>& condition)
{
    // QTest::qWaitFor sleeps for 10 ms at a time, which is longer than a move takes.
    for (const QDeadlineTimer patience(30'000); runEventLoopOnce(), !condition(); QThread::usleep(200)) {
        if (patience.hasExpired()) {
            qFatal("The window did not get to where it should");
        }
    }
}

void pressButton(const AppWindow& app, const QString& text)
{
    std::ignore = app.window().grabWindow(); // each view is drawn at least once
    const QList<QQuickItem*> buttons =
        app.items("AppButton") + app.items("CommandTool") + app.items("ActionTile");
    const auto found =
        std::ranges::find(buttons, QVariant(text), [](auto* item) { return item->property("text"); });
    if (found == buttons.end()) {
        qFatal("There is no button \"%s\"", qPrintable(text));
    }
    (*found)->forceActiveFocus();
    QTest::keyClick(&app.window(), Qt::Key_Space);
}

/// From Home and back to it. Every fifth game also visits the leaderboard.
void playGame(const AppWindow& app, int number, std::mt19937& random)
{
    // The first seven can have two stones a pit, so that a thousand games take minutes.
    const Rules rules = withOption(games()[number % 7], "stones", "2").value();
    Profiles::of(*qmlEngine(&app.window())).setRules(toQString(rules));
    pressButton(app, "Play the computer");

    GameController& game = app.game();
    waitUntil([&] { return !app.items("BoardView").isEmpty(); });
    const auto canGoOn = [&] {
        game.board()->finishAnimation();
        return game.personToMove() || game.isOver();
    };
    std::ignore = app.window().grabWindow();
    for (waitUntil(canGoOn); !game.isOver(); waitUntil(canGoOn)) {
        const QList<QQuickItem*> pits = app.playablePits();
        app.click(*pits[static_cast<qsizetype>(random() % pits.size())]);
    }
    if (number % 5 == 0) {
        QTest::keyClick(&app.window(), Qt::Key_L);
        pressButton(app, "Back");
    }
    pressButton(app, "Home");
    waitUntil([&] { return app.items("BoardView").isEmpty(); });
}

double mebibytes(std::size_t bytes)
{
    return static_cast<double>(bytes) / (1U << 20U);
}

int run(int argc, char** argv)
{
    AppWindow::keepOffTheDesktop();
    const QGuiApplication application(argc, argv);
    const int allGames = QCoreApplication::arguments().contains("--full") ? 1000 : 100;
    const UserFolders home;
    useLanguage("en");
    std::ignore = ProgressFile().update([](Roster& roster) {
        roster.choose("Ada");
        roster.enrol("Ada").computer = "cpu:1";
    });
    Settings().setAnimationSpeed(Settings::Off);

    const AppWindow app;
    app.window().resize(800, 500);
    std::mt19937 random(1);
    qint64 moves = 0;
    std::printf("%6s %7s %13s %13s %8s\n", "games", "moves", "resident MiB", "heap MiB", "objects");
    for (int played = 1; played <= allGames; ++played) {
        playGame(app, played, random);
        moves += app.game().ply();
        if (played % (allGames / 10) == 0) {
            const auto heap = mallinfo2();
            std::printf("%6d %7lld %13.1f %13.1f %8lld\n", played, moves,
                        mebibytes(residentBytes(QCoreApplication::applicationPid())),
                        mebibytes(heap.uordblks + heap.hblkhd), app.window().findChildren<QObject*>().size());
            std::fflush(stdout);
        }
    }
    return 0;
}

const test::Suite suite("memory", run);

} // namespace sowstone::bench::memory_bench
