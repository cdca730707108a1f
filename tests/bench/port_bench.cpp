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
    Work{"the search in Bao", "match --rules bao --first cpu:5 --second cpu:5 --pairs 25"},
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

/// The quickest run, less the quickest start: Wine's start varies by more than the builds differ.
class Timing {
public:
    QJsonObject add(const QStringList& program, const Work& work)
    {
        const Run run = timed(program, work.arguments);
        m_runs << run.milliseconds;
        m_starts << timed(program, "perft 1").milliseconds;
        return run.answer;
    }

    [[nodiscard]] double milliseconds() const { return std::ranges::min(m_runs) - std::ranges::min(m_starts); }

private:
    QList<double> m_runs;
    QList<double> m_starts;
};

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
        Timing here;
        Timing there;
        for (int round = 0; round < rounds; ++round) {
            const QJsonObject answer = here.add(ours, work);
            require(!answer.isEmpty() && answer == there.add(port, work), "both builds do the same work");
        }
        const double ratio = there.milliseconds() / here.milliseconds();
        std::printf("%-28s here %6.0f ms, the port %6.0f ms: %.2f times\n", work.name, here.milliseconds(),
                    there.milliseconds(), ratio);
        met = met && ratio <= slowest;
    }
    return verdict(met);
}

const test::Suite suite("port", run);

} // namespace sowstone::bench::port_bench
