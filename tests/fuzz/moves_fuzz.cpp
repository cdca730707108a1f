// The input is a line of rules, and moves.
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"
#include "tests/fuzz/fuzz_target.h"

void sowstone::fuzz::tryInput(std::string_view input)
{
    const Rules rules = parseRules(takeLine(input)).value_or(Rules());
    const auto moves = parseMoves(input, rules);
    if (!moves) {
        require(!moves.error().text.empty() && input.find(moves.error().text) != std::string_view::npos,
                "an error quotes a word of the input");
        return;
    }
    Game game(rules);
    for (const WrittenMove& written : *moves) {
        require(written.move.isSwap() || rules.shape().hasPit(written.move.pit),
                "every move is a pit of the board");
        const Position before = game.position();
        if (game.play(written.in(before))) {
            require(game.undo() && game.position() == before && game.redo(), "a move can be taken back");
        } else {
            require(game.position() == before, "a refused move changes nothing");
        }
        require(keepsItsStones(game), "a move keeps every stone");
    }
    Game again(rules);
    require(again.playAll(parseMoves(toString(game.moves()), rules).value()) &&
                again.position() == game.position(),
            "moves are read back as they were written");
}
