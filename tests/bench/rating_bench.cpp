// Whether the ladders are true, by matches that had no part in them: level 1 against chance, and
// `cpu:rating=N` against the two levels around N.
// Usage: benchmarks rating [--full] [RULES...] [RATINGS...]

#include "app/text/strings.h"
#include "engine/search/levels.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cmath>
#include <cstdio>

namespace sowstone::bench::rating_bench {

constexpr int allowedError = 100;
constexpr double mostAboveChance = 0.7;

Tally gamesOf(const Rules& rules, const Cpu& first, const Cpu& second, int pairs)
{
    return playMatch(rules, chooserOf(first), chooserOf(second),
                     {.pairs = pairs, .seed = 1000, .openingNodes = 1000})
        .games;
}

/// The rating at which its results against the two levels are what is expected.
double performanceOf(const Rules& rules, const Ladder& ladder, int rating, std::span<const int, 2> levels,
                     int pairs)
{
    double score = 0;
    for (const int level : levels) {
        score +=
            gamesOf(rules, {.kind = Cpu::Kind::Rating, .strength = rating}, {.strength = level}, pairs).score();
    }
    const auto expectedAt = [&](double guess) {
        double expected = 0;
        for (const int level : levels) {
            expected += 1 / (1 + std::pow(10, (*ladder.ratingOf({.strength = level}) - guess) / 400));
        }
        return expected;
    };
    double performance = rating - 1000;
    while (expectedAt(performance) < score && performance < rating + 1000) {
        ++performance;
    }
    return performance;
}

bool isTrue(const Rules& rules, const Request& request)
{
    constexpr int step = 200;
    constexpr int firstDearLevel = 7;
    const Ladder ladder = Ladder::of(rules);
    std::vector<int> levels = ladder.levels();
    std::erase(levels, Cpu::maxLevel); // it takes seconds over a move
    const int pairs = request.full ? 100 : 20;
    const double aboveChance = gamesOf(rules, {.strength = 1}, {.kind = Cpu::Kind::Random}, pairs).score();
    std::printf("%-17s level 1 scores %.2f against chance; off by", toString(rules).c_str(), aboveChance);
    bool met = aboveChance <= mostAboveChance;

    QList<int> ratings = request.numbers;
    const int highest = request.full ? *ladder.ratingOf({.strength = levels.back()}) : Ladder::anchorRating;
    for (int rating = (ladder.range().least / step * step) + step;
         request.numbers.isEmpty() && rating <= highest; rating += step) {
        ratings << rating;
    }
    for (const int rating : ratings) {
        auto below = levels.begin();
        while (below + 2 < levels.end() && *ladder.ratingOf({.strength = below[1]}) <= rating) {
            ++below;
        }
        const double error = performanceOf(rules, ladder, rating, std::span<const int, 2>(below, 2),
                                           below[1] >= firstDearLevel ? pairs / 3 : pairs) -
                             rating;
        std::printf(" %d:%+.0f", rating, error);
        met = std::abs(error) <= allowedError && met;
    }
    std::puts("");
    std::fflush(stdout);
    return met;
}

int run(int argc, char** argv)
{
    QStringList all;
    for (const Rules& game : games()) {
        all << toQString(game);
    }
    const Request request(argc, argv, all);
    bool met = true;
    for (const Rules& rules : request.rules) {
        if (!Ladder::of(rules).isMeasured()) {
            qFatal("%s has no ladder", toString(rules).c_str());
        }
        met = isTrue(rules, request) && met;
    }
    // A few pairs show nothing either way.
    return request.full ? verdict(met) : 0;
}

const test::Suite suite("rating", run);

} // namespace sowstone::bench::rating_bench
