#include "engine/search/match.h"

#include "engine/machine/margins.h"
#include "engine/search/openings.h"

#include <algorithm>
#include <cmath>

namespace sowstone {

namespace {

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
    detail::LevelOpenings openings(rules, options.openingNodes);
    const auto isCutShort = [&] { return options.endsEarly && options.endsEarly(result); };
    while (result.pairs.count() < options.pairs) {
        const Game opening = openings.draw(random);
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
