// How level 8 fares against itself where both players open together. Either side should score 35 to 65%.
// Usage: benchmarks together [--full] [RULES...]

#include "engine/rules/house_rules.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cstdio>

namespace sowstone::bench::together_bench {

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"congkak:lap=on,opening=together"});
    ThinkOptions options;
    options.timeLimit = std::chrono::milliseconds(100);
    std::uint64_t seed = 0;
    bool met = true;
    for (const Rules& rules : request.rules) {
        Tally south;
        for (int number = 0; number < (request.full ? 200 : 20); ++number) {
            Game game(rules);
            const std::array players{chooserOf({.strength = Cpu::maxLevel}, options),
                                     chooserOf({.strength = Cpu::maxLevel}, options)};
            while (!game.isOver()) {
                const std::size_t side = indexOf(game.position().mover);
                std::ignore = game.play(players.at(side)(game, ++seed));
            }
            south.add(game.position().margin(Side::South));
        }
        std::printf("%s: South won %d, drew %d and lost %d, for %.1f%% (%.0f to %.0f)\n",
                    toString(rules).c_str(), south.wins, south.draws, south.losses, 100 * south.score(),
                    100 * south.interval().low, 100 * south.interval().high);
        met = met && south.score() >= 0.35 && south.score() <= 0.65;
    }
    // Twenty games are too few to judge by.
    return request.full ? verdict(met) : 0;
}

const test::Suite suite("together", run);

} // namespace sowstone::bench::together_bench
