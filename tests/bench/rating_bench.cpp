// How far `cpu:rating=N` plays from N: matches against the two levels around N, in steps along the ladder.
// Usage: benchmarks rating [--full] [RULES...] [RATINGS...]

#include "engine/search/levels.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cmath>
#include <cstdio>

namespace sowstone::bench::rating_bench {

constexpr int allowedError = 100;
/// The top level is left out as a yardstick: it takes seconds over a move.
constexpr int highestYardstick = Cpu::maxLevel - 1;

double performanceAgainst(int level, int rating, const Request& request)
{
    const int pairs = (rating >= levelRating(highestYardstick - 1) ? 20 : 100) / (request.full ? 1 : 4);
    double score = 0;
    for (const Rules& rules : request.rules) {
        score += playMatch(rules, chooserOf({.kind = Cpu::Kind::Rating, .strength = rating}),
                           chooserOf({.strength = level}), {.pairs = pairs})
                     .games.score() /
                 static_cast<double>(request.rules.size());
    }
    return levelRating(level) + (400 * std::log10(score / (1 - score)));
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"kalah", "ayo", "oware"});
    QList<int> ratings = request.numbers;
    for (int rating = Cpu::minRating;
         request.numbers.isEmpty() && rating <= (request.full ? Cpu::maxRating : 2200); rating += 100) {
        ratings << rating;
    }
    bool met = true;
    for (const int rating : ratings) {
        int below = 1;
        while (below + 1 < highestYardstick && levelRating(below + 1) <= rating) {
            ++below;
        }
        const double low = performanceAgainst(below, rating, request);
        const double high = performanceAgainst(below + 1, rating, request);
        const double error = ((low + high) / 2) - rating;
        std::printf("cpu:rating=%d plays as %.0f against level %d and %.0f against level %d: %+.0f\n", rating,
                    low, below, high, below + 1, error);
        met = std::abs(error) <= allowedError && met;
    }
    return verdict(met);
}

const test::Suite suite("rating", run);

} // namespace sowstone::bench::rating_bench
