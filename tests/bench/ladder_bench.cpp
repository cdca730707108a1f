// Each level against the one below, and the ratings that follow from it.
// Usage: benchmarks ladder [--full] [RULES...] [LEVELS...]

#include "app/text/strings.h"
#include "engine/search/levels.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cmath>
#include <cstdio>

namespace sowstone::bench::ladder_bench {

bool meetsTarget(int level, double score)
{
    if (level == 1) {
        return score >= 0.50 && score <= 0.75;
    }
    return score >= (level == Cpu::maxLevel ? 0.50 : 0.62);
}

/// The other families take longer over a move, and are many.
int pairsOf(const Rules& rules, int level)
{
    constexpr int firstSlowLevel = 7;
    if (findGame(rules.game()) != nullptr && rules.rounds().count == 1) {
        return level == Cpu::maxLevel ? 10 : 200;
    }
    return level == Cpu::maxLevel ? 4 : level == firstSlowLevel ? 25 : 100;
}

MatchResult playRung(const Rules& rules, int level)
{
    const bool top = level == Cpu::maxLevel;
    const Cpu cpu{.strength = level};
    const Cpu below = level == 1 ? Cpu{.kind = Cpu::Kind::Random} : Cpu{.strength = level - 1};
    Stopwatch watch;
    const MatchResult result =
        playMatch(rules, watch.timing(chooserOf(cpu, top ? withTables(rules) : ThinkOptions())),
                  chooserOf(below), {.pairs = pairsOf(rules, level)});
    printMatch(rules, toQString(toString(cpu) + " v " + toString(below)), result,
               QString::asprintf("%.1f ms a move, longest %.0f", watch.meanMs(), watch.longestMs()));
    return result;
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"kalah", "ayo", "oware"});
    const int highest = request.full ? Cpu::maxLevel : 5;
    bool met = true;
    for (int level = 1; level <= Cpu::maxLevel; ++level) {
        if (request.numbers.isEmpty() ? level > highest : !request.numbers.contains(level)) {
            continue;
        }
        // The leaderboard rates single games, so the ratings come from games and not from pairs.
        double gameScore = 0;
        for (const Rules& rules : request.rules) {
            const MatchResult result = playRung(rules, level);
            met = meetsTarget(level, result.pairs.score()) && met;
            gameScore += result.games.score() / static_cast<double>(request.rules.size());
        }
        if (level > 1) {
            std::printf("Level %d is %.0f Elo above level %d; the leaderboard has %d.\n", level,
                        400 * std::log10(gameScore / (1 - gameScore)), level - 1,
                        levelRating(level) - levelRating(level - 1));
        }
    }
    return verdict(met);
}

const test::Suite suite("ladder", run);

} // namespace sowstone::bench::ladder_bench
