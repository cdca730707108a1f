// Times sowstone-cli, from start to last answer, beside CMancala if SOWSTONE_PEER names its binary.
//
//     benchmarks solver [--full] [--once] [--folder DIR] [ROW...]
//
// --full runs the rows that take minutes, and --once runs each once and not three times.
// DIR keeps both programs' endgame tables between runs.

#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/peak_memory.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <bitset>
#include <cstdio>

namespace sowstone::bench::solver_bench {

constexpr int runsPerRow = 3;
constexpr int noTimeout = -1;

struct Row {
    QString name;
    QList<Position> positions; ///< none where the work is to build tables
    QString ourFlags;
    QString peerFlags;
    bool needsTables = false;
};

struct Run {
    double seconds = 0;
    int mebibytes = 0;
    QList<int> margins;
};

/// How to start a program and read its answers.
struct Program {
    QString path;
    QByteArray (*question)(const Position&);
    std::optional<int> (*answer)(const QString& line, const Position&);
};

QByteArray peerQuestion(const Position& position)
{
    // Bit 0 is set when South moves; then come South's pits and store and North's pits, a byte each.
    std::bitset<108> bits(position.toMove() == Side::South ? 1 : 0);
    for (const Cell pit : position.shape.cells()) {
        if (pit.isStore()) {
            continue;
        }
        const int cell = pit.index() + (pit.side() == Side::South ? 0 : 7);
        bits |= decltype(bits)(position[pit]) << (1 + (8 * cell));
    }
    QByteArray code;
    for (std::size_t shift = 0; shift < bits.size(); shift += 4) {
        code.prepend(QByteArray::number(((bits >> shift) & decltype(bits)(15)).to_ullong(), 16));
    }
    return "SOLVE " + code + '\n';
}

std::optional<int> peerAnswer(const QString& line, const Position& position)
{
    const qsizetype start = line.indexOf("OK EVAL ");
    // It was sent empty stores.
    return start < 0
               ? std::nullopt
               : std::optional(line.mid(start).section(' ', 2, 2).toInt() + position.margin(position.toMove()));
}

Run run(const Program& program, const QString& flags, const QList<Position>& positions, const QDir& folder)
{
    folder.mkpath(".");
    QProcess process;
    process.setWorkingDirectory(folder.path());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CACHE_HOME", folder.absolutePath());
    environment.insert("XDG_STATE_HOME", folder.absolutePath());
    process.setProcessEnvironment(environment);

    QElapsedTimer timer;
    timer.start();
    process.start(program.path, flags.split(' '));
    Run result;
    for (const Position& position : positions) {
        process.write(program.question(position));
        std::optional<int> margin;
        while (!margin) {
            if (process.canReadLine()) {
                margin = program.answer(QString::fromUtf8(process.readLine()), position);
            } else if (!process.waitForReadyRead(noTimeout)) {
                qFatal("%s %s gave no answer", qPrintable(program.path), qPrintable(flags));
            }
        }
        result.margins.append(*margin);
    }
    const qint64 answeredAt = timer.elapsed();
    result.mebibytes = positions.isEmpty() ? 0 : test::peakMebibytes(process.processId());
    process.closeWriteChannel();
    if (!process.waitForFinished(noTimeout) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        qFatal("%s %s failed", qPrintable(program.path), qPrintable(flags));
    }
    result.seconds = static_cast<double>(positions.isEmpty() ? timer.elapsed() : answeredAt) / 1000;
    return result;
}

QList<Row> rows(bool full)
{
    const auto startOf = [](const char* rules) { return QList{test::rulesOf(rules).start()}; };
    const QString solve = "solve --no-book --position - ";
    const QString withoutTables = solve + "--no-endgames --memory 128";
    const QString withTables = solve + "--memory 314"; // what CMancala takes with its own
    const QString peer = "--api --cache 24";
    const QString peerWithTables = peer + " --egdb 20";
    if (!full) {
        return {{"three-stones", startOf("kalah:stones=3"), withoutTables, peer},
                {"build-15", {}, "endgames --stones 15 --threads 2", peer + " --egdb 15"}};
    }
    QList<Position> solved;
    for (const QStringList& row : test::readTable(test::dataFile("kalah-solved.tsv"))) {
        if (row[0] == "kalah") {
            solved.append(test::gameOf(row[0], row[1]).position());
        }
    }
    return {
        {"two-threads", startOf("kalah"), withTables + " --threads 2", peerWithTables, true},
        {"build", {}, "endgames --stones 20 --threads 2", peerWithTables},
        {"build-one-thread", {}, "endgames --stones 20", peerWithTables},
        {"tables", startOf("kalah"), withTables, peerWithTables, true},
        {"positions", solved, withTables, peerWithTables, true},
        {"no-tables", startOf("kalah"), withoutTables, peer},
        {"avalanche", startOf("avalanche"), withoutTables + " --rules avalanche", peer + " --mode avalanche"},
    };
}

/// Prints the times, and returns their median.
double summarize(const char* who, QList<Run> runs)
{
    std::ranges::sort(runs, {}, &Run::seconds);
    const Run& median = runs[runs.size() / 2];
    std::printf("  %-9s %7.2f s (%.2f to %.2f)", who, median.seconds, runs.first().seconds,
                runs.last().seconds);
    if (median.mebibytes > 0) {
        std::printf(", %d MiB", median.mebibytes);
    }
    std::printf("\n");
    return median.seconds;
}

/// Returns whether all values were equal.
bool measure(const Row& row, const QDir& tables, int runs)
{
    const Program ours{
        test::cliPath(), [](const Position& position) { return toQString(position).toUtf8() += '\n'; },
        [](const QString& line, const Position&) { return std::optional(line.section(' ', 0, 0).toInt()); }};
    const Program peer{qEnvironmentVariable("SOWSTONE_PEER"), peerQuestion, peerAnswer};
    const bool hasPeer = !peer.path.isEmpty();
    if (row.needsTables) {
        run(ours, "endgames --stones 21 --threads 2", {}, tables); // the most that fit in 314 MiB
        if (hasPeer) {
            run(peer, row.peerFlags, {}, tables);
        }
    }
    QList<Run> ourRuns;
    QList<Run> peerRuns;
    for (int round = 0; round < runs; ++round) {
        const QTemporaryDir empty;
        const QDir folder = row.needsTables ? tables : QDir(empty.path());
        ourRuns.append(run(ours, row.ourFlags, row.positions, folder));
        if (hasPeer) {
            peerRuns.append(run(peer, row.peerFlags, row.positions, folder));
        }
    }
    const auto agrees = [&](const Run& other) { return other.margins == ourRuns.first().margins; };
    const bool equal = std::ranges::all_of(ourRuns + peerRuns, agrees);
    std::printf("%s%s\n", qPrintable(row.name), equal ? "" : ": THE VALUES DIFFER");
    const double ourSeconds = summarize("Sowstone", ourRuns);
    if (hasPeer) {
        const double peerSeconds = summarize("CMancala", peerRuns);
        std::printf("  %.1f times as fast\n", peerSeconds / ourSeconds);
    }
    std::fflush(stdout);
    return equal;
}

int run(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QStringList chosen = QCoreApplication::arguments().mid(1);
    const int runs = chosen.removeAll("--once") > 0 ? 1 : runsPerRow;
    const bool full = chosen.removeAll("--full") > 0;
    const QTemporaryDir temporary;
    QDir tables(temporary.path());
    if (const qsizetype flag = chosen.indexOf("--folder"); flag >= 0 && flag + 1 < chosen.size()) {
        tables.setPath(chosen.takeAt(flag + 1));
        chosen.removeAt(flag);
    }
    if (qEnvironmentVariableIsEmpty("SOWSTONE_PEER")) {
        std::printf("The ratios are skipped. Set SOWSTONE_PEER to the full path of a CMancala binary.\n");
    }
    const QList<Row> known = rows(full);
    for (const QString& name : chosen) {
        if (std::ranges::find(known, name, &Row::name) == known.end()) {
            std::fprintf(stderr, "There is no row \"%s\"%s.\n", qPrintable(name),
                         full ? "" : " without --full");
            return 2;
        }
    }
    bool equal = true;
    for (const Row& row : known) {
        if (chosen.isEmpty() || chosen.contains(row.name)) {
            equal = measure(row, tables, runs) && equal;
        }
    }
    return equal ? 0 : 1;
}

const test::Suite suite("solver", run);

} // namespace sowstone::bench::solver_bench
