// How many puzzles the games of the catalogue get on demand, and how long a player waits for them.

#include "engine/learn/puzzle_finder.h"
#include "engine/rules/house_rules.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

namespace sowstone::bench::puzzles_bench {

int run(int /*argc*/, char** /*argv*/)
{
    std::vector<qint64> times;
    for (const Rules& rules : catalogue()) {
        QElapsedTimer clock;
        clock.start();
        const std::size_t found = findPuzzles(rules).size();
        times.push_back(clock.elapsed());
        if (found < PuzzleSearch().wanted) {
            std::printf("%s has only %zu\n", toString(rules).c_str(), found);
        }
    }
    std::ranges::sort(times);
    std::printf("%zu games: a median of %lld ms, and at most %lld\n", times.size(), times[times.size() / 2],
                times.back());
    return 0;
}

const test::Suite suite("puzzles", run);

} // namespace sowstone::bench::puzzles_bench
