// Moves played a second in each game, on one core. Every leaf is played.

#include "engine/rules/perft.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <benchmark/benchmark.h>

#include <cstdio>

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

int run(int argc, char** argv)
{
    for (const Rules& rules : games()) {
        benchmark::RegisterBenchmark(("perft/" + toString(rules)).c_str(), perftSpeed, rules)
            ->Unit(benchmark::kMillisecond);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return publicCountsAgree() ? 0 : 1;
}

const test::Suite suite("perft", run);

} // namespace sowstone::bench::perft_bench
