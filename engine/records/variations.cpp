#include "engine/records/variations.h"

#include "engine/records/header.h"
#include "engine/records/move_text.h"

namespace sowstone::ogn {

using enum Token::Kind;

void skipToClose(Lexer& lexer)
{
    for (int depth = 0; !lexer.at(End); lexer.advance()) {
        depth += lexer.at(Open) ? 1 : 0;
        if (lexer.at(Close) && --depth == 0) {
            return;
        }
    }
}

bool playToken(const Token& token, Game& game)
{
    const auto said = landingMoveOf(token, game);
    const auto move = said ? std::optional<Move>(said->pit) : spelledMove(token, game);
    const bool landsElsewhere =
        said && validateMove(game.rules(), game.position(), *move) && !said->landsAsSaid(game);
    return move && !landsElsewhere && game.playRecorded(*move);
}

bool isPlayable(Lexer lexer, Game game)
{
    const std::size_t before = game.ply();
    for (lexer.advance(); !lexer.at(Close); lexer.advance()) {
        if (lexer.at(Open)) {
            skipToClose(lexer);
        } else if (lexer.at(End) || (lexer.token().isMove() && !playToken(lexer.token(), game))) {
            return false;
        }
    }
    return game.ply() > before;
}

} // namespace sowstone::ogn
