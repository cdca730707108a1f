#include "tests/fuzz/fuzz_target.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace sowstone::fuzz {

void require(bool holds, std::string_view what)
{
    if (!holds) {
        std::cerr << "It is not true that " << what << '\n';
        std::abort();
    }
}

std::string_view takeLine(std::string_view& input)
{
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(line.size() + 1, input.size()));
    return line;
}

bool keepsItsStones(const Game& game)
{
    const Position& now = game.position();
    const bool cleared = (now.round != game.start().round && now.carry != Carry::Stones) ||
                         ((now.isOver() || now.round != game.start().round) &&
                          (now.shape.hasSquares || game.rules().end().leftovers == Leftovers::Nobody));
    return cleared || now.totalStones() == game.start().totalStones();
}

void requirePlayable(Game game)
{
    constexpr int mostMoves = 24;
    for (int played = 0; played < mostMoves && !game.isOver(); ++played) {
        const std::vector<Move> legal = game.legalMoves();
        require(!legal.empty(), "a game that is not over has a move");
        Position replayed = game.position();
        for (const Cell pit : replayed.shape.cells()) {
            const auto move = validateMove(game.rules(), replayed, pit);
            require(!move || std::ranges::count(legal, *move) == 1, "a move is either legal or refused");
        }

        require(game.play(legal[replayed.hash() % legal.size()]).has_value(), "a legal move can be played");
        for (const Event& step : game.eventsOf(game.ply() - 1)) {
            replay(game.rules(), step, replayed);
        }
        require(replayed == game.position(), "the steps of a move lead to its position");
        require(keepsItsStones(game), "a move keeps every stone");
    }
    require(game.isOver() == game.outcome().has_value(), "exactly the finished games have an outcome");
}

} // namespace sowstone::fuzz
