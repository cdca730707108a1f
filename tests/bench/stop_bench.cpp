// How long level 8 takes to answer a stop, whether it is loading tables, solving or searching.
// Usage: benchmarks stop [--full] [RULES...]

#include "engine/rules/house_rules.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cstdio>
#include <thread>

namespace sowstone::bench::stop_bench {

using namespace std::chrono_literals;

int run(int argc, char** argv)
{
    using Clock = std::chrono::steady_clock;
    const bench::Request request(argc, argv, {"kalah", "oware", "congkak", "toguz"});
    bool met = true;
    for (const Rules& rules : request.rules) {
        // No book knows a game in which North has been given a stone.
        Position start = rules.start();
        start.add(Cell::pit(Side::South, 0), -1);
        start.add(Cell::pit(Side::North, 0), 1);
        ThinkOptions options = request.full ? bench::withTables(rules) : ThinkOptions();
        std::chrono::duration<double, std::milli> longest{};
        for (auto delay = 1ms; delay < 400ms; delay *= 2) {
            Thinker thinker;
            Clock::time_point answered;
            std::jthread thread([&](std::stop_token stop) {
                options.stop = std::move(stop);
                std::ignore = thinker.think(Game(rules, start), {.strength = Cpu::maxLevel}, options);
                answered = Clock::now();
            });
            std::this_thread::sleep_for(delay);
            const Clock::time_point asked = Clock::now();
            thread.request_stop();
            thread.join();
            longest = std::max<decltype(longest)>(longest, answered - asked);
        }
        std::printf("%-10s answers a stop within %.1f ms\n", toString(rules).c_str(), longest.count());
        met = met && longest <= 50ms;
    }
    return bench::verdict(met);
}

const test::Suite suite("stop", run);

} // namespace sowstone::bench::stop_bench
