// What `learn` makes of the games of the catalogue: its evaluation against counting, at the same time a move.
// Usage: benchmarks learning [--full] [PART PARTS]

#include "engine/search/search.h"
#include "engine/training/learn.h"
#include "tests/bench/matches.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

#include <cstdio>

namespace sowstone::bench::learning_bench {

using namespace std::chrono_literals;

MoveChooser searching(const Evaluation& evaluation)
{
    return [searcher = std::make_shared<Searcher>(evaluation, Horizon::Selective, 1 << 20)](
               const Game& game, std::uint64_t seed) {
        return searcher->search(game, {.time = 1ms, .seed = seed}).moves.front().move;
    };
}

double scoreAfterLearning(const QString& name, const Rules& rules, std::chrono::milliseconds time)
{
    // The levels are not measured here.
    std::stop_source trained;
    const auto onProgress = [&](double /*done*/) {
        if (!Evaluation::fitted(rules).isBare() || findLearned(rules)) {
            trained.request_stop();
        }
    };
    const LearnReport report =
        learn(rules, {.time = time, .stop = trained.get_token(), .onProgress = onProgress});

    constexpr int leastPairs = 15;
    QElapsedTimer clock;
    clock.start();
    const Evaluation evaluation = Evaluation::fitted(rules);
    const MatchResult result =
        playMatch(rules, searching(evaluation), searching({}),
                  {.pairs = 50,
                   .seed = 1,
                   .openingNodes = 4000,
                   .longestGame = 1000,
                   .endsEarly = [&](const MatchResult& soFar) {
                       return soFar.pairs.count() >= leastPairs && clock.hasExpired(time.count() / 5);
                   }});
    const char* network = report.network == LearnReport::Network::BuiltIn ? "built in"
                          : evaluation.isBare()                           ? "none kept"
                                                                          : "learned";
    std::printf("%-24s %2d pairs  pair score %.3f  game score %.3f  %s\n", qPrintable(name),
                result.pairs.count(), result.pairs.score(), result.games.score(), network);
    std::fflush(stdout);
    return result.pairs.score();
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {});
    const int parts = request.numbers.value(1, request.full ? 1 : 30);
    const int part = request.numbers.value(0, 1);
    QList<double> scores;
    for (std::size_t index = part - 1; index < catalogue().size(); index += parts) {
        const Rules& game = catalogue()[index];
        scores << scoreAfterLearning(toQString(game), game, request.full ? 30s : 3s);
    }
    std::ranges::sort(scores);
    const double median = scores.value(scores.size() / 2);
    std::printf("median %.3f (target 0.75), least %.3f (target 0.45)\n", median, scores.value(0));
    return request.full ? verdict(median >= 0.75 && scores.value(0) >= 0.45) : 0;
}

const test::Suite suite("learning", run);

} // namespace sowstone::bench::learning_bench
