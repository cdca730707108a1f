// The real window under Xvfb with the software renderer: start-up, idling and memory. Linux only.

#include "tests/bench/virtual_display.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_library.h"
#include "tests/support/user_folders.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <algorithm>
#include <cstdio>

namespace sowstone::bench::desktop_bench {

/// A program that has drawn its first frame.
class Running {
public:
    Running(const QString& program, const QStringList& arguments)
    {
        m_process.setReadChannel(QProcess::StandardError);
        QElapsedTimer clock;
        clock.start();
        m_process.start(program, arguments);
        while (!m_log.contains("First frame")) {
            if (!m_process.waitForReadyRead()) {
                qFatal("%s drew nothing: %s", qPrintable(program), m_log.constData());
            }
            m_log += m_process.readAll();
        }
        m_startMs = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }
    ~Running()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Running)

    [[nodiscard]] double startMs() const { return m_startMs; }
    [[nodiscard]] double peakMegabytes() const
    {
        return QRegularExpression("VmHWM:\\s*(\\d+)").match(procFile("status")).captured(1).toDouble() * 1024 /
               1e6;
    }
    /// User and system time, in clock ticks.
    [[nodiscard]] qint64 cpuTicks() const
    {
        const QStringList fields = procFile("stat").split(' ');
        return fields.at(13).toLongLong() + fields.at(14).toLongLong();
    }
    /// Lets it run, and returns how many frames it has drawn since it started.
    qsizetype framesAfter(int ms)
    {
        m_process.waitForFinished(ms);
        m_log += m_process.readAll();
        return m_log.count("Frame rendered");
    }

private:
    [[nodiscard]] QString procFile(const char* name) const
    {
        QFile file(QString("/proc/%1/%2").arg(m_process.processId()).arg(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
    }

    QProcess m_process;
    QByteArray m_log;
    double m_startMs = 0;
};

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void measureStartUp(const test::UserFolders& folders)
{
    const auto useData = [&](const char* folder) {
        qputenv("XDG_DATA_HOME", QFile::encodeName(folders.path(folder)));
    };
    useData("full");
    test::fillLibrary(Database::defaultFile(), 100'000);

    std::vector<double> minimal;
    std::vector<double> empty;
    std::vector<double> full;
    for (int round = 0; round < 30; ++round) {
        minimal.push_back(Running(MINIMAL_WINDOW, {}).startMs());
        // What ran just before affects a start, so the two libraries take turns to go first.
        for (const bool isFull : {round % 2 == 0, round % 2 != 0}) {
            useData(isFull ? "full" : "data");
            (isFull ? full : empty).push_back(Running(SOWSTONE_DESKTOP, {"--verbose"}).startMs());
        }
    }
    useData("data");
    std::printf("first frame: %.0f ms, %.2f times a minimal window's %.0f ms (target: 2)\n", median(empty),
                median(empty) / median(minimal), median(minimal));
    std::printf("with 100,000 games: %.0f ms, %.2f times an empty library's (target: 1.1)\n", median(full),
                median(full) / median(empty));
}

void measureIdling(const char* view, const QStringList& arguments)
{
    Running program(SOWSTONE_DESKTOP, arguments);
    const qsizetype frames = program.framesAfter(2000);
    if (frames == 0) {
        qFatal("Frames are not being logged, so idling cannot be judged");
    }
    const qint64 ticks = program.cpuTicks();
    const qsizetype idleFrames = program.framesAfter(5000) - frames;
    std::printf("idle for 5 s on %s: %lld frames, %lld ticks of CPU (target: none); %.0f MB\n", view,
                static_cast<long long>(idleFrames), program.cpuTicks() - ticks, program.peakMegabytes());
}

int run(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const test::UserFolders folders;
    const test::VirtualDisplay display;

    measureStartUp(folders);
    qputenv("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop=true");
    measureIdling("the first view", {"--verbose"});
    measureIdling("the board", {"--verbose", "--rules", "kalah"});
    {
        Running game(SOWSTONE_DESKTOP,
                     {"--verbose", "--rules", "toguz", "--south", "cpu:8", "--north", "cpu:7"});
        game.framesAfter(15'000);
        std::printf("peak memory in 15 s of Toguz between levels 8 and 7: %.0f MB (target: 120)\n",
                    game.peakMegabytes());
    }
    return 0;
}

const test::Suite suite("desktop", run);

} // namespace sowstone::bench::desktop_bench
