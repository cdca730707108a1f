#include "engine/search/match.h"

#include "engine/machine/margins.h"
#include "engine/search/random.h"
#include "engine/search/search.h"

#include <algorithm>
#include <cmath>

namespace sowstone {

namespace {

Game randomOpening(const Rules& rules, std::size_t moves, detail::Random& random)
{
    Game game(rules);
    while (game.ply() < moves && !game.isOver()) {
        std::ignore = game.play(random.oneOf(game.legalMoves()));
    }
    if (game.isOver()) {
        game.undo();
    }
    return game;
}

Game levelOpening(const Rules& rules, Searcher& judge, std::uint64_t nodes, detail::Random& random)
{
    // Some thousand openings on six pits, which leave nearly all of the game to the players.
    constexpr std::size_t fewestMoves = 4;
    constexpr std::size_t mostDrawn = 12;
    constexpr int levelEnough = scorePerStone;
    Game best(rules);
    int leastLead = std::numeric_limits<int>::max();
    for (std::size_t drawn = 0; drawn < mostDrawn && leastLead > levelEnough && !best.isOver(); ++drawn) {
        const Game opening = randomOpening(rules, fewestMoves + (drawn / 3), random);
        if (const int lead = std::abs(judge.search(opening, {.nodes = nodes}).moves.front().score);
            lead < leastLead) {
            leastLead = lead;
            best = opening;
        }
    }
    return best;
}

/// Returns South's final margin, or nothing once `isCutShort`.
std::optional<int> playOut(Game game, const MoveChooser& south, const MoveChooser& north, detail::Random random,
                           std::size_t longestGame, const auto& isCutShort)
{
    while (!game.isOver()) {
        if (isCutShort()) {
            return std::nullopt;
        }
        if (game.ply() >= longestGame) {
            return 0;
        }
        const Side mover = game.position().toMove();
        if (!game.play((mover == Side::South ? south : north)(game, random.next()))) {
            return (mover == Side::South ? -1 : 1) * game.position().totalStones();
        }
    }
    const Position& last = game.position();
    if (last.carry == Carry::Sets) {
        return last.sets[0] - last.sets[1];
    }
    return last.result == GameResult::Draw ? 0 : detail::Margins(game.rules()).final(last, Side::South);
}

} // namespace

void Tally::add(int margin)
{
    wins += margin > 0 ? 1 : 0;
    draws += margin == 0 ? 1 : 0;
    losses += margin < 0 ? 1 : 0;
}

double Tally::score() const
{
    return count() == 0 ? 0.5 : (wins + (draws / 2.0)) / count();
}

Tally::Interval Tally::interval() const
{
    constexpr double z = 1.96; // 95% of a normal distribution lies within this many deviations
    const double n = count();
    const double centre = ((n * score()) + (z * z / 2)) / (n + (z * z));
    const double reach = z * std::sqrt((n * score() * (1 - score())) + (z * z / 4)) / (n + (z * z));
    return {.low = std::max(centre - reach, 0.0), .high = std::min(centre + reach, 1.0)};
}

MatchResult playMatch(const Rules& rules, const MoveChooser& first, const MoveChooser& second,
                      const MatchOptions& options)
{
    detail::Random random(options.seed);
    MatchResult result;
    constexpr std::size_t judgesTableBytes = std::size_t{256} << 10U;
    Searcher judge(rules, judgesTableBytes);
    const auto isCutShort = [&] { return options.endsEarly && options.endsEarly(result); };
    while (result.pairs.count() < options.pairs) {
        const Game opening = levelOpening(rules, judge, options.openingNodes, random);
        const auto one =
            playOut(opening, first, second, detail::Random(random.next()), options.longestGame, isCutShort);
        const auto other =
            playOut(opening, second, first, detail::Random(random.next()), options.longestGame, isCutShort);
        if (!one || !other) {
            break;
        }
        const int asSouth = *one;
        const int asNorth = -*other;
        result.games.add(asSouth);
        result.games.add(asNorth);
        result.pairs.add(asSouth + asNorth);
        result.margin += asSouth + asNorth;
        if (options.onProgress) {
            options.onProgress(result);
        }
    }
    return result;
}

} // namespace sowstone
