// Whether the review marks the mistakes that a search 100 times as long finds, and only those.
// Usage: benchmarks recall [--full] [RULES...] [GAMES [THOUSANDS_OF_NODES_FOR_A_REVIEW]]

#include "engine/coach/review.h"
#include "engine/search/random.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cstdio>

namespace sowstone::bench::recall_bench {

struct Tally {
    int moves = 0;
    int mistakes = 0;
    int marked = 0;
    int both = 0;
    /// The same with room for doubt: a mistake of half as much again, and a mark on a loss of half as much.
    int clearMistakes = 0;
    int clearAndMarked = 0;
    int markedWithCause = 0;

    void add(const Judgement& reviewed, const Judgement& longer)
    {
        const bool isClear = longer.chancesLost >= 1.5 * Judgement::leastMistake;
        ++moves;
        mistakes += int{longer.isMistake()};
        marked += int{reviewed.isMistake()};
        both += int{reviewed.isMistake() && longer.isMistake()};
        clearMistakes += int{isClear};
        clearAndMarked += int{isClear && reviewed.isMistake()};
        markedWithCause += int{reviewed.isMistake() && longer.chancesLost >= Judgement::leastMistake / 2};
    }
};

/// Between levels 3 and 4, which err as people do.
Game casualGame(const Rules& rules, detail::Random& random)
{
    const std::array choosers{chooserOf({.strength = 3}), chooserOf({.strength = 4})};
    Game game(rules);
    while (!game.isOver()) {
        std::ignore = game.play(choosers[indexOf(game.position().toMove())](game, random.next()));
    }
    return game;
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"oware", "toguz", "bao"});
    const int games = request.numbers.value(0, request.full ? 20 : 1);
    const int usualNodes = request.full ? static_cast<int>(ReviewOptions().nodes / 1000) : 100;
    const std::uint64_t nodes = std::uint64_t{1000} * request.numbers.value(1, usualNodes);
    bool met = true;
    for (const Rules& rules : request.rules) {
        detail::Random random(1);
        Tally tally;
        for (int played = 0; played < games; ++played) {
            const Game game = casualGame(rules, random);
            const auto reviewWith = [&game](std::uint64_t work) {
                Analyst analyst(game.rules());
                return review(analyst, game, {.nodes = work});
            };
            const std::vector<Judgement> reviewed = reviewWith(nodes);
            const std::vector<Judgement> longer = reviewWith(100 * nodes);
            for (std::size_t index = 0; index < game.ply(); ++index) {
                tally.add(reviewed[index], longer[index]);
            }
        }
        std::printf(
            "%s: %d moves, %d mistakes, %d marked, %d both; %d of %d clear mistakes are marked, and %d marks have cause\n",
            toString(rules).c_str(), tally.moves, tally.mistakes, tally.marked, tally.both,
            tally.clearAndMarked, tally.clearMistakes, tally.markedWithCause);
        std::fflush(stdout);
        met = met && 10 * tally.both >= 9 * std::max(tally.mistakes, tally.marked);
    }
    // One game shows nothing either way.
    return request.full ? verdict(met) : 0;
}

const test::Suite suite("recall", run);

} // namespace sowstone::bench::recall_bench
