// The fitted evaluation against the bare store difference, at the same time a move.
// Usage: benchmarks evaluation [--full] [RULES...] [PAIRS]

#include "engine/search/search.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

namespace sowstone::bench::evaluation_bench {

MoveChooser searching(Evaluation evaluation, Horizon horizon)
{
    constexpr std::chrono::milliseconds moveTime{20};
    return [=, searcher = std::make_shared<Searcher>(evaluation, horizon, Searcher::defaultTableBytes)](
               const Game& game, std::uint64_t seed) {
        return searcher->search(game, {.time = moveTime, .seed = seed}).moves.front().move;
    };
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"kalah:stones=6", "oware", "toguz"});
    bool met = true;
    for (const Rules& rules : request.rules) {
        Stopwatch fitted;
        Stopwatch bare;
        const MatchResult result =
            playMatch(rules, fitted.timing(searching(Evaluation::fitted(rules), Horizon::Selective)),
                      bare.timing(searching(Evaluation(), Horizon::Selective)),
                      {.pairs = request.numbers.value(0, request.full ? 30 : 2)});
        printMatch(rules, "fitted v bare", result,
                   QString::asprintf("%.1f and %.1f ms a move", fitted.meanMs(), bare.meanMs()));
        met = met && result.pairs.score() >= 0.65;
    }
    // A handful of pairs shows nothing either way.
    return request.full ? verdict(met) : 0;
}

const test::Suite suite("evaluation", run);

} // namespace sowstone::bench::evaluation_bench
