// How long the real window takes to produce each frame of the longest relays and of the atlas, at 1280 x 720
// under Xvfb with the software renderer. A frame costs all that the GUI thread does between the last one and
// its showing.

#include "app/support/language.h"
#include "app/text/strings.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/setup/gallery.h"
#include "engine/game/move_summary.h"
#include "engine/search/think.h"
#include "qml/interface.h"
#include "tests/bench/virtual_display.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <random>
#include <thread>

namespace sowstone::bench::frames_bench {

struct Relay {
    Rules rules;
    Position from;
    Move move;
    std::size_t steps = 0;
};

/// The move with most steps in many random games.
Relay longestRelay(const Rules& rules)
{
    constexpr std::size_t longestGame = 300;
    std::mt19937 random(1);
    Relay longest;
    for (int round = 0; round < 2'000; ++round) {
        for (Game game(rules); !game.isOver() && game.ply() < longestGame;) {
            const std::vector<Move> moves = game.legalMoves();
            const Move move = moves[random() % moves.size()];
            Events steps;
            std::ignore = play(rules, game.position(), move, &steps);
            if (steps.size() > longest.steps) {
                longest = {rules, game.position(), move, steps.size()};
            }
            std::ignore = game.play(move);
        }
    }
    return longest;
}

void runFor(int ms)
{
    QEventLoop loop;
    QTimer::singleShot(ms, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Counts the time that the GUI thread spends on events: timers, bindings, layout and painting.
class TimedApplication final : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread() || m_clock.isValid()) {
            return QGuiApplication::notify(receiver, event);
        }
        m_clock.start();
        const bool handled = QGuiApplication::notify(receiver, event);
        m_busyNs += m_clock.nsecsElapsed();
        m_clock.invalidate();
        return handled;
    }

    /// Since the last call.
    double takeBusyMs()
    {
        if (m_clock.isValid()) {
            m_busyNs += m_clock.nsecsElapsed();
            m_clock.start();
        }
        return static_cast<double>(std::exchange(m_busyNs, 0)) / 1e6;
    }

private:
    QElapsedTimer m_clock; // runs while an event is being handled
    qint64 m_busyNs = 0;
};

/// Adds the milliseconds of each frame, from the click until the board is at rest.
void timeFrames(QQuickWindow& window, GameController& game, const Move& move, std::vector<double>& frames)
{
    auto& application = dynamic_cast<TimedApplication&>(*QCoreApplication::instance());
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop,
                     [&] { frames.push_back(application.takeBusyMs()); });
    QObject::connect(game.board(), &BoardModel::animationFinished, &loop, &QEventLoop::quit);
    QTimer::singleShot(0, &loop, [&] { emit game.board()->picker()->picked(move); });
    application.takeBusyMs();
    loop.exec();
}

void report(const QString& what, std::vector<double> frames)
{
    std::ranges::sort(frames);
    const auto quick = std::ranges::count_if(frames, [](double ms) { return ms < 16; });
    std::printf(
        "%s: %.1f%% of %zu frames under 16 ms (target: 99%%); median %.1f ms, 99th percentile %.1f, worst %.1f\n",
        qPrintable(what), 100.0 * static_cast<double>(quick) / static_cast<double>(frames.size()),
        frames.size(), frames[frames.size() / 2], frames[frames.size() * 99 / 100], frames.back());
}

void measure(const char* condition, QQuickWindow& window, GameController& game, const Relay& relay)
{
    std::vector<double> frames;
    for (int round = 0; round < 3; ++round) {
        game.start(toQString(relay.rules), "Ada", "Bo", true, toQString(relay.from));
        runFor(500);
        timeFrames(window, game, relay.move, frames);
    }
    report(QString("%1, %2 steps, %3").arg(toQString(relay.rules), QString::number(relay.steps), condition),
           frames);
}

/// The last move of a game that is won, and its result until the confetti has fallen.
void measureResult(QQuickWindow& window, GameController& game)
{
    auto& application = dynamic_cast<TimedApplication&>(*QCoreApplication::instance());
    std::vector<double> frames;
    for (int round = 0; round < 3; ++round) {
        game.start("kalah", "Ada", "cpu:1", true, "0-0-0-0-0-1-0-0-0-0-0-1-42-4-S");
        runFor(500);
        timeFrames(window, game, Cell::pit(Side::South, 5), frames);
        const QObject listener;
        QObject::connect(&window, &QQuickWindow::frameSwapped, &listener,
                         [&] { frames.push_back(application.takeBusyMs()); });
        runFor(3'000);
    }
    report("a win", frames);
}

/// Down the region with most games and up again, ten pixels a frame.
void measureAtlas(QQuickWindow& window)
{
    auto* navigator = window.findChild<QQuickItem*>("navigator");
    QMetaObject::invokeMethod(navigator, "openGallery", Q_ARG(QString, "kalah"), Q_ARG(QVariant, {}));
    const auto* page = navigator->property("currentItem").value<QQuickItem*>();
    auto* gallery = page->findChild<Gallery*>();
    gallery->setProperty("shelf", Gallery::Atlas);
    gallery->setProperty("region", static_cast<int>(AtlasWords::Region::EastAfrica));
    runFor(2'000);

    auto* list = page->findChild<QQuickItem*>("games");
    const int steps = static_cast<int>(list->property("contentHeight").toReal() - list->height()) / 10;
    auto& application = dynamic_cast<TimedApplication&>(*QCoreApplication::instance());
    std::vector<double> frames;
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    application.takeBusyMs();
    for (int step = 1; step <= 2 * steps; ++step) {
        QTimer::singleShot(0, list,
                           [&] { list->setProperty("contentY", 10 * (steps - std::abs(steps - step))); });
        loop.exec();
        frames.push_back(application.takeBusyMs());
    }
    report("scrolling the atlas", frames);
}

int run(int argc, char** argv)
{
    const test::UserFolders folders;
    const test::VirtualDisplay display;
    TimedApplication application(argc, argv);
    useLanguage("en");

    QQmlApplicationEngine engine;
    prepareInterface(engine);
    engine.load(QUrl("qrc:/qt/qml/Sowstone/Main.qml"));
    auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    auto* game = window == nullptr ? nullptr : window->findChild<GameController*>();
    if (game == nullptr || window->size() != QSize(1280, 720)) {
        qFatal("The window did not open at 1280 x 720");
    }
    measureAtlas(*window);

    // The longest relays, the most stones, and the most pits.
    const std::array relays{longestRelay(*findGame("congkak")), longestRelay(*findGame("toguz")),
                            longestRelay(*findGame("bao"))};
    for (const Relay& relay : relays) {
        measure("alone", *window, *game, relay);
    }

    measureResult(*window, *game);

    // A level would have its answer before the relay ends, so this search runs until it is stopped.
    const std::jthread thinking([congkak = *parseRules("congkak")](const std::stop_token& stop) {
        ThinkOptions options;
        options.stop = stop;
        while (!stop.stop_requested()) {
            std::ignore =
                Thinker().think(Game(congkak), {.kind = Cpu::Kind::Depth, .strength = Cpu::maxDepth}, options);
        }
    });
    measure("while the computer thinks", *window, *game, relays.back());
    return 0;
}

const test::Suite suite("frames", run);

} // namespace sowstone::bench::frames_bench
