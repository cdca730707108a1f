// Times another build of sowstone-cli, such as Windows's under Wine, by turns with this one.
// Usage: SOWSTONE_PORT='wine FOLDER/sowstone-cli.exe' benchmarks port [--full]

#include "tests/bench/matches.h"
#include "tests/bench/timing.h"
#include "tests/support/cli_process.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace sowstone::bench::port_bench {

struct Work {
    const char* name;
    const char* arguments;
};

constexpr std::array works{
    Work{"the search in seven games", "bench"},
    Work{"Oware's network", "match --rules oware --first cpu:7 --second cpu:7 --pairs 20"},
    Work{"Toguz Kumalak's network", "match --rules toguz --first cpu:7 --second cpu:7 --pairs 20"},
    Work{"the search in Bao", "match --rules bao --first cpu:5 --second cpu:5 --pairs 3"},
    Work{"the solver", "solve --threads 1 --position 3-4-4-4-4-4-5-4-4-4-4-4-0-0-S"},
    Work{"building endgame tables", "endgames --stones 18 --threads 1"},
};

struct Run {
    double milliseconds;
    QJsonObject answer;
};

/// With no tables from an earlier run.
Run timed(const QStringList& program, const QString& arguments)
{
    const QTemporaryDir home;
    QProcess process;
    process.setWorkingDirectory(home.path());
    // Windows takes this for an absolute path on the current drive.
    qputenv("XDG_CACHE_HOME", QFile::encodeName(home.path()));
    const double milliseconds = millisecondsOf([&] {
        process.start(program.front(), program.sliced(1) + QProcess::splitCommand(arguments + " --json"));
        require(process.waitForFinished(-1) && process.exitCode() == 0, qPrintable(arguments));
    });
    QJsonObject answer = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    for (const char* varying : {"seconds", "nodes_per_second", "folder", "interval"}) {
        answer.remove(varying);
    }
    return {milliseconds, answer};
}

int run(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList ours{test::cliPath()};
    const QStringList port = QProcess::splitCommand(qEnvironmentVariable("SOWSTONE_PORT"));
    if (port.isEmpty()) {
        std::printf("Skipped. Set SOWSTONE_PORT to the command of another build of sowstone-cli.\n");
        return 0;
    }
    const int rounds = QCoreApplication::arguments().contains("--full") ? 9 : 3;
    constexpr double slowest = 1.2;
    bool met = true;
    for (const Work& work : works) {
        QList<double> ourTimes;
        QList<double> portTimes;
        for (int round = 0; round < rounds; ++round) {
            const Run here = timed(ours, work.arguments);
            const Run there = timed(port, work.arguments);
            require(!here.answer.isEmpty() && here.answer == there.answer, "both builds do the same work");
            // Less what it takes each to start, which is Wine's doing.
            ourTimes << here.milliseconds - timed(ours, "perft 1").milliseconds;
            portTimes << there.milliseconds - timed(port, "perft 1").milliseconds;
        }
        const double ratio = median(portTimes) / median(ourTimes);
        std::printf("%-28s here %6.0f ms, the port %6.0f ms: %.2f times\n", work.name, median(ourTimes),
                    median(portTimes), ratio);
        met = met && ratio <= slowest;
    }
    return verdict(met);
}

const test::Suite suite("port", run);

} // namespace sowstone::bench::port_bench
