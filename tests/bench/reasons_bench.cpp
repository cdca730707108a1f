// How many of a review's mistakes get a concrete reason, and whether a longer search agrees where the lines
// stop; and how many hints have none.

#include "engine/coach/advantage.h"
#include "engine/coach/hint.h"
#include "engine/coach/review.h"
#include "engine/rules/house_rules.h"
#include "engine/search/think.h"
#include "tests/support/suite.h"

#include <cstdio>
#include <future>
#include <map>

namespace sowstone::bench::reasons_bench {

/// In the order of `Explanation::Kind`.
constexpr std::array kindNames{"none",     "capture",   "captures",   "claim", "house",
                               "starving", "leftovers", "extra turn", "store", "reserve"};

struct Count {
    int mistakes = 0;
    int borneOut = 0;
    std::map<Explanation::Kind, int> kinds;
    std::vector<std::size_t> lengths; ///< of the lines that show a reason
};

void printKinds(const std::map<Explanation::Kind, int>& kinds)
{
    for (const auto& [kind, times] : kinds) {
        std::printf(" %s %d;", kindNames.at(static_cast<std::size_t>(kind)), times);
    }
    std::puts("");
}

Game gameBetweenLevels(const Rules& rules, std::uint64_t seed)
{
    Game game(rules);
    ThinkOptions options;
    for (options.seed = 1000 * seed; !game.isOver(); ++options.seed) {
        const Cpu cpu{.strength = game.position().toMove() == Side::South ? 3 : 4};
        std::ignore = game.play(think(game, cpu, options).move.value());
    }
    return game;
}

/// For the side that makes its first move, by a search that knows nothing of the review's.
int scoreAfter(Analyst& judge, Game game, const std::vector<Move>& line)
{
    for (const Move& move : std::span(line).first(line.size() - 1)) {
        std::ignore = game.play(move);
    }
    const int score = judge.compareMoves(game, {line.back()}, Effort::study().searchNodes).front().score;
    return line.back().side() == line.front().side() ? score : -score;
}

Count countIn(const Rules& rules, std::uint64_t firstSeed, int games)
{
    Count count;
    for (int number = 0; number < games; ++number) {
        const Game game = gameBetweenLevels(rules, firstSeed + number);
        Analyst analyst(rules);
        Analyst judge(rules);
        const std::vector<Judgement> judgements = review(analyst, game);
        for (std::size_t index = 0; index < judgements.size(); ++index) {
            const Explanation& why = judgements[index].why;
            if (!judgements[index].isMistake()) {
                continue;
            }
            ++count.mistakes;
            ++count.kinds[why.kind];
            if (why.kind != Explanation::Kind::None) {
                const Game before = game.upTo(index);
                count.lengths.push_back((why.isAllowed ? why.worseLine : why.betterLine).size());
                count.borneOut +=
                    scoreAfter(judge, before, why.betterLine) > scoreAfter(judge, before, why.worseLine) ? 1
                                                                                                         : 0;
            }
        }
    }
    return count;
}

/// Of every seventh position that offers a choice, so that both sides and all stages of a game come up.
void countHints(const char* id, int positions)
{
    const Rules rules = parseRules(id).value();
    int seen = 0;
    int asked = 0;
    int quiet = 0;
    int borneOut = 0;
    std::map<Explanation::Kind, int> kinds;
    for (std::uint64_t seed = 1; asked < positions; ++seed) {
        const Game game = gameBetweenLevels(rules, seed);
        for (std::size_t ply = 0; ply < game.ply() && asked < positions; ++ply) {
            const Game before = game.upTo(ply);
            if (before.legalMoves().size() < 2 || ++seen % 7 != 0) {
                continue;
            }
            ++asked;
            Analyst judge(rules);
            const MoveValue best = judge.bestMove(before, {Effort::study().searchNodes, {}});
            if (reasonFor(before, best.line).kind != Reason::Kind::None) {
                continue;
            }
            ++quiet;
            Analyst analyst(rules);
            const Explanation why = advantageOf(analyst, before, best.move).why;
            ++kinds[why.kind];
            const bool agrees =
                why.kind != Explanation::Kind::None &&
                scoreAfter(judge, before, why.betterLine) > scoreAfter(judge, before, why.worseLine);
            borneOut += agrees ? 1 : 0;
        }
    }
    std::printf("%s, %d hints: %d without a reason in their own line, %d without any; %d borne out\n ", id,
                asked, quiet, kinds[Explanation::Kind::None], borneOut);
    printKinds(kinds);
}

/// Arguments: `--full`, or the number of games of each kind and their first seed. There are five hints for each
/// game. With `--hints`, only the hints of a full run.
int run(int argc, char** argv)
try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool onlyHints = !arguments.empty() && arguments.front() == "--hints";
    const int games = arguments.empty()                            ? 2
                      : onlyHints || arguments.front() == "--full" ? 20
                                                                   : std::stoi(arguments.front());
    const std::uint64_t seed = arguments.size() > 1 ? std::stoull(arguments[1]) : 1;
    for (const char* id : {"kalah", "oware", "toguz", "bao"}) {
        countHints(id, 5 * games);
        if (onlyHints) {
            continue;
        }
        const Rules rules = parseRules(id).value();
        auto half = std::async(std::launch::async, countIn, rules, seed, games / 2);
        Count count = countIn(rules, seed + (games / 2), games - (games / 2));
        const Count other = half.get();
        count.mistakes += other.mistakes;
        count.borneOut += other.borneOut;
        for (const auto& [kind, times] : other.kinds) {
            count.kinds[kind] += times;
        }
        count.lengths.insert(count.lengths.end(), other.lengths.begin(), other.lengths.end());
        std::ranges::sort(count.lengths);
        const double each = 100.0 / std::max(count.mistakes, 1);
        std::printf(
            "%s, %d games, %d mistakes: %.0f%% with a reason, %.0f%% borne out (target: 80%%), in a median of %zu moves\n ",
            id, games, count.mistakes, each * static_cast<double>(count.lengths.size()), each * count.borneOut,
            count.lengths.empty() ? 0 : count.lengths[count.lengths.size() / 2]);
        printKinds(count.kinds);
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}

const test::Suite suite("reasons", run);

} // namespace sowstone::bench::reasons_bench
