// How many real mistakes the review finds: those of two stones or more by a search 100 times as long.
// Usage: benchmarks recall [--full] [RULES...] [MOVES_OF_EACH_GAME]

#include "engine/coach/review.h"
#include "engine/search/random.h"
#include "tests/bench/matches.h"
#include "tests/support/suite.h"

#include <cstdio>

namespace sowstone::bench::recall_bench {

constexpr int leastLoss = 2;

struct Tally {
    int judged = 0;
    int mistakes = 0;
    int noticed = 0; ///< the review has them lose something
    int found = 0;   ///< and as much as `leastLoss`
};

Game gameOfLevel5(const Rules& rules, detail::Random& random)
{
    const MoveChooser choose = chooserOf({.strength = 5});
    Game game(rules);
    while (!game.isOver()) {
        std::ignore = game.play(choose(game, random.next()));
    }
    return game;
}

void judge(const Game& game, int moves, const std::filesystem::path& tables, detail::Random& random,
           Tally& tally)
{
    Analyst analyst(game.rules(), tables);
    const std::vector<Judgement> judged = review(analyst, game);
    const auto unproven = std::ranges::count(judged, false, &Judgement::proven);
    const Effort longer{100 * nodesForCloserLook(unproven), {}};

    std::vector<std::size_t> choices;
    for (std::size_t index = 0; index < game.ply(); ++index) {
        if (game.upTo(index).legalMoves().size() > 1) {
            choices.push_back(index);
        }
    }
    random.shuffle(choices);
    choices.resize(std::min<std::size_t>(choices.size(), moves));
    for (const std::size_t index : choices) {
        const auto values = Analyst(game.rules(), tables).valueMoves(game.upTo(index), longer);
        const int loss =
            values.front().score - std::ranges::find(values, game.line()[index], &MoveValue::move)->score;
        ++tally.judged;
        if (loss >= leastLoss * scorePerStone) {
            ++tally.mistakes;
            tally.noticed += judged[index].stonesLost() > 0 ? 1 : 0;
            tally.found += judged[index].stonesLost() >= leastLoss ? 1 : 0;
        }
    }
}

int run(int argc, char** argv)
{
    const Request request(argc, argv, {"oware", "toguz"});
    bool met = true;
    for (const Rules& rules : request.rules) {
        const std::filesystem::path tables = request.full ? withTables(rules).tablesFolder : "";
        detail::Random random(1);
        Tally tally;
        for (int games = request.full ? 20 : 1; games > 0; --games) {
            judge(gameOfLevel5(rules, random), request.numbers.value(0, 4), tables, random, tally);
        }
        std::printf("%s: %d of %d moves lose two stones or more; the review says so of %d, and marks %d\n",
                    toString(rules).c_str(), tally.mistakes, tally.judged, tally.found, tally.noticed);
        std::fflush(stdout);
        met = met && 10 * tally.found >= 9 * tally.mistakes;
    }
    // One game shows nothing either way.
    return request.full ? verdict(met) : 0;
}

const test::Suite suite("recall", run);

} // namespace sowstone::bench::recall_bench
