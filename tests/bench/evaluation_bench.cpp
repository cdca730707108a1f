// The fitted evaluation against a bare count of the stones, at the same time a move.
// Usage: benchmarks evaluation [--full] [RULES...] [PAIRS]

#include "engine/search/engine.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

namespace sowstone::bench::evaluation_bench {

constexpr std::chrono::milliseconds moveTime{20};

MoveChooser withFittedEvaluation(const Rules& rules)
{
    return [engine = std::make_shared<Engine>(EngineOptions{.rules = rules})](const Game& game,
                                                                              std::uint64_t seed) {
        return engine->go(game, {.search = {.time = moveTime, .seed = seed}}).moves.front().move;
    };
}

MoveChooser withBareCount()
{
    return
        [searcher = std::make_shared<Searcher>(Evaluation(), Horizon::Selective, Searcher::defaultTableBytes)](
            const Game& game, std::uint64_t seed) {
            return searcher->search(game, {.time = moveTime, .seed = seed}).moves.front().move;
        };
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, QStringList{"kalah:stones=6", "oware", "toguz"} + worldRules());
    bool met = true;
    for (const Rules& rules : request.rules) {
        Stopwatch fitted;
        Stopwatch bare;
        const MatchResult result =
            playMatch(rules, fitted.timing(withFittedEvaluation(rules)), bare.timing(withBareCount()),
                      {.pairs = request.numbers.value(0, request.full ? 30 : 2)});
        printMatch(rules, "fitted v bare", result,
                   QString::asprintf("%.1f and %.1f ms a move", fitted.meanMs(), bare.meanMs()));
        met = met && result.pairs.score() >=
                         (findGame(rules.game()) != nullptr && rules.rounds().count == 1 ? 0.65 : 0.75);
    }
    // A handful of pairs shows nothing either way.
    return request.full ? verdict(met) : 0;
}

const test::Suite suite("evaluation", run);

} // namespace sowstone::bench::evaluation_bench
