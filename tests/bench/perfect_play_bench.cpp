// Level 8 with its tables, from the start and on either side, against every other kind of player.
// Usage: benchmarks perfect_play --full [RULES...] [GAMES]

#include "engine/rules/house_rules.h"
#include "engine/search/evaluation.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cstdio>

namespace sowstone::bench::perfect_play_bench {

/// An odd number of them, so that each comes to play both sides.
constexpr std::array opponents{"cpu:7",        "cpu:random", "cpu:3", "cpu:6", "cpu:1",
                               "cpu:depth=10", "cpu:5",      "cpu:2", "cpu:4"};

struct Record {
    int moves = 0;
    int proven = 0;
    int brokenPromises = 0; ///< games that ended below a value that was called proven
    int leastMarginMovingFirst = maxStones;
    Stopwatch watch;
};

Record playGames(const Rules& rules, int games)
{
    const ThinkOptions options = withTables(rules);
    Record record;
    for (int number = 0; number < games; ++number) {
        Thinker thinker; // new for each game, so that none profits from the last
        int promised = -maxStones;
        const MoveChooser top = record.watch.timing([&](const Game& game, std::uint64_t /*seed*/) {
            const Thought thought = thinker.think(game, {.strength = Cpu::maxLevel}, options);
            ++record.moves;
            if (thought.proven) {
                ++record.proven;
                promised = std::max(promised, thought.score / scorePerStone);
            }
            return thought.move.value();
        });
        const MoveChooser other = chooserOf(parseCpu(opponents[number % opponents.size()]).value());
        const Side side = number % 2 == 0 ? Side::South : Side::North;
        Game game(rules);
        while (!game.isOver()) {
            if (!game.play((game.position().toMove() == side ? top : other)(game, number))) {
                qFatal("A player chose an illegal move");
            }
        }
        const int margin = game.position().margin(side);
        record.brokenPromises += margin < promised ? 1 : 0;
        if (side == Side::South) {
            record.leastMarginMovingFirst = std::min(record.leastMarginMovingFirst, margin);
        }
    }
    return record;
}

int leastWinningMargin(const std::string& rules)
{
    if (rules == "kalah") {
        return 8;
    }
    if (rules == "mangala") {
        return 0;
    }
    return rules == "kalah:capture=empty" ? 10 : -maxStones;
}

int run(int argc, char** argv)
try {
    const Request request(argc, argv, {"kalah", "kalah:capture=empty", "ayo", "avalanche", "mangala"});
    if (!request.full) {
        std::puts("Runs with --full.");
        return 0;
    }
    bool met = true;
    for (const Rules& rules : request.rules) {
        const int games = request.numbers.value(0, 50);
        const Record record = playGames(rules, games);
        std::printf("%-20s %d games  %d of %d moves proven  least margin moving first %+d  "
                    "%d games below a proven value  %.0f ms a move, longest %.0f\n",
                    toString(rules).c_str(), games, record.proven, record.moves, record.leastMarginMovingFirst,
                    record.brokenPromises, record.watch.meanMs(), record.watch.longestMs());
        std::fflush(stdout);
        met = met && record.proven >= 0.99 * record.moves && record.brokenPromises == 0 &&
              record.leastMarginMovingFirst >= leastWinningMargin(toString(rules)) &&
              record.watch.longestMs() <= 3000;
    }
    return verdict(met);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

const test::Suite suite("perfect_play", run);

} // namespace sowstone::bench::perfect_play_bench
