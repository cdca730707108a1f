// Moves played a second in each game, on one core. Every leaf is played.
// With SOWSTONE_PEER set to the sowstone-cli of release 1.1, it also times both programs by turns.

#include "engine/rules/perft.h"
#include "tests/bench/timing.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>

namespace sowstone::bench::perft_bench {

void perftSpeed(benchmark::State& state, const Rules& rules)
{
    constexpr std::uint64_t enoughLeaves = 2'000'000;
    int depth = 0;
    std::uint64_t moves = 0;
    for (std::uint64_t leaves = 0; leaves < enoughLeaves; moves += leaves) {
        leaves = perft(rules, rules.start(), ++depth);
    }
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(perft(rules, rules.start(), depth));
    }
    state.counters["depth"] = depth;
    state.counters["moves"] = {static_cast<double>(moves), benchmark::Counter::kIsIterationInvariantRate};
}

bool publicCountsAgree()
{
    if (test::publicFile("perft.tsv").isEmpty()) {
        std::printf("Oware's deep counts are skipped. %s.\n", test::noPublicData);
        return true;
    }
    const QStringList deepest = test::readTable(test::publicFile("perft.tsv")).last();
    const Rules rules = test::rulesOf(deepest[0]);
    const int depth = deepest[1].toInt();
    const qulonglong count = perft(rules, rules.start(), depth);
    std::printf("oware perft %d: %llu, published %s\n", depth, count, qPrintable(deepest[2]));
    return count == deepest[2].toULongLong();
}

/// The quickest of three runs of each program, at the first depth that has five million sequences.
bool beatsPeer(const QString& peer, const Rules& rules)
{
    static const std::map<std::string_view, double> targets{{"ouril", 3},       {"ayoayo", 3}, {"namnam", 2},
                                                            {"pallanguzhi", 2}, {"bao", 2},    {"omweso", 2}};
    int depth = 1;
    while (perft(rules, rules.start(), depth) < 5'000'000) {
        ++depth;
    }
    const auto time = [&](const QString& program) {
        QProcess process;
        return millisecondsOf([&] {
            process.start(program, {"perft", "--rules", toQString(rules), QString::number(depth)});
            require(process.waitForFinished(-1) && process.exitCode() == 0, "perft");
        });
    };
    QList<double> theirs;
    QList<double> ours;
    while (ours.size() < 3) {
        theirs << time(peer);
        ours << time(test::cliPath());
    }
    const double ratio = std::ranges::min(theirs) / std::ranges::min(ours);
    const double target = targets.contains(rules.id()) ? targets.at(rules.id()) : 1;
    std::printf("%-14s %.2f times as fast, target %.0f\n", toString(rules).c_str(), ratio, target);
    return ratio >= target;
}

int run(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    for (const Rules& rules : games()) {
        benchmark::RegisterBenchmark(("perft/" + toString(rules)).c_str(), perftSpeed, rules)
            ->Unit(benchmark::kMillisecond);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    bool met = publicCountsAgree();
    if (const QString peer = qEnvironmentVariable("SOWSTONE_PEER"); !peer.isEmpty()) {
        for (const Rules& rules : games()) {
            met = beatsPeer(peer, rules) && met;
        }
    }
    return met ? 0 : 1;
}

const test::Suite suite("perft", run);

} // namespace sowstone::bench::perft_bench
