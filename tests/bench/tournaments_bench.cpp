// How long a round of 256 players takes to pair. With SOWSTONE_PEER as the command of FIDE's tie-break checker,
// also whether the two agree on random events.
// Usage: benchmarks tournaments [--full]

#include "app/tournament/schedules.h"
#include "app/tournament/trf.h"
#include "tests/bench/matches.h"
#include "tests/bench/timing.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sowstone::bench::tournaments_bench {
namespace {

bool pairsWithinASecond()
{
    std::mt19937 random(32);
    Tournament event = test::begunTournament(Tournament::System::Swiss, Tournament::mostEntrants, 15);
    event.options.keepsGroupsApart = true;
    for (Entrant& entrant : event.entrants) {
        entrant.group = QString::number(random() % 12);
    }
    double slowest = millisecondsOf([&] { std::ignore = event.begin(); });
    while (!event.isOver()) {
        test::playRound(event, event.currentRound(), [&random](const Pairing& /*game*/) {
            return static_cast<Pairing::Result>(1 + (random() % 3));
        });
        slowest = std::max(slowest, millisecondsOf([&] { std::ignore = event.pairRound(); }));
    }
    std::printf("256 players in 12 teams: the slowest of 15 Swiss rounds took %.0f ms\n", slowest);
    return slowest < 1000;
}

/// As `checkerLines`.
QStringList askChecker(QStringList command, const QString& file, bool isSwiss)
{
    QProcess checker;
    const QString program = command.takeFirst();
    checker.start(program, command << "-i" << file << (isSwiss ? "-s" : "-p") << "-dB");
    require(checker.waitForFinished(-1) && checker.exitCode() == 0, "the checker reads the file");
    QStringList lines;
    for (const QString& line : QString(checker.readAllStandardOutput()).trimmed().split('\n').mid(1)) {
        QStringList figures;
        for (const QString& figure : line.simplified().split(' ')) {
            figures << QString::number(figure.toDouble());
        }
        lines << figures.join(' ');
    }
    return lines;
}

bool agreesWith(const QStringList& command, int events)
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("event.trf");
    std::mt19937 random(7);
    int agreeing = 0;
    int players = 0;
    for (int number = 0; number < events; ++number) {
        const Tournament event = test::randomEvent(random);
        test::writeFile(file, Trf::write(event).toUtf8());
        const QStringList theirs = askChecker(command, file, event.system == Tournament::System::Swiss);
        const QStringList ours = test::checkerLines(event);
        players += event.size();
        agreeing += theirs == ours ? 1 : 0;
        if (theirs != ours) {
            std::printf("%s\nThe checker:\n%s\nSowstone:\n%s\n", qPrintable(Trf::write(event)),
                        qPrintable(theirs.join('\n')), qPrintable(ours.join('\n')));
        }
    }
    std::printf("Every rank and figure agrees in %d of %d events, with %d players\n", agreeing, events,
                players);
    return agreeing == events;
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {});
    const bool isQuick = pairsWithinASecond();
    const QStringList checker = QProcess::splitCommand(qEnvironmentVariable("SOWSTONE_PEER"));
    return verdict((checker.isEmpty() || agreesWith(checker, request.full ? 1000 : 50)) && isQuick);
}

const test::Suite suite("tournaments", run);

} // namespace
} // namespace sowstone::bench::tournaments_bench
