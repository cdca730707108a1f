#include "engine/search/any_think.h"
#include "engine/search/random.h"
#include "engine/search/state_tree.h"

namespace sowstone::any {
namespace {

/// Some thousand openings on six pits, which leave nearly all of the game to the players.
constexpr std::size_t openingMoves = 4;

Contest randomOpening(const Variant& rules, detail::Random& random)
{
    Contest game(rules);
    while (game.ply() < openingMoves && !game.isOver()) {
        std::ignore = game.play(random.oneOf(game.legalMoves()));
    }
    if (game.isOver()) {
        game.undo();
    }
    return game;
}

/// Returns South's final margin.
int playOut(Contest game, const MoveChooser& south, const MoveChooser& north, detail::Random random)
{
    while (!game.isOver()) {
        const Side mover = game.position().toMove();
        if (!game.play((mover == Side::South ? south : north)(game, random.next()))) {
            return (mover == Side::South ? -1 : 1) * game.position().totalStones();
        }
    }
    const State& last = game.position();
    if (last.carry == Carry::Sets) {
        return last.sets[0] - last.sets[1];
    }
    return last.result == GameResult::Draw ? 0 : detail::finalMargin(last, Side::South);
}

} // namespace

MatchResult playMatch(const Variant& rules, const MoveChooser& first, const MoveChooser& second,
                      const MatchOptions& options)
{
    detail::Random random(options.seed);
    MatchResult result;
    while (result.pairs.count() < options.pairs) {
        const Contest opening = randomOpening(rules, random);
        const int asSouth = playOut(opening, first, second, detail::Random(random.next()));
        const int asNorth = -playOut(opening, second, first, detail::Random(random.next()));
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

} // namespace sowstone::any
