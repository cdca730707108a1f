#pragma once

// What follows the last move of a game in a text.

#include "engine/game/record_reader.h"
#include "engine/records/lexer.h"

namespace sowstone::ogn {

/// If words such as "North resigns" begin here and no move follows them, keeps them as a comment and steps over
/// them.
bool takeClosingRemark(Lexer& lexer, Record& record);
/// If a result is here, steps over it, and gives it to a record that has none.
bool takeResult(Lexer& lexer, Record& record);
/// Keeps the comments after a game, and the words after its result. They may give a result that it lacks.
void takeLastComments(Lexer& lexer, Record& record, bool afterResult);

/// Whether a blank line comes before moves without numbers which can only begin another game.
[[nodiscard]] bool atUnnumberedGame(Lexer lexer, const Game& game);

} // namespace sowstone::ogn
