#pragma once

// Walking through the variations of a note.

#include "engine/game/game.h"
#include "engine/records/lexer.h"

namespace sowstone::ogn {

/// Steps from an opening parenthesis to the one that closes it.
void skipToClose(Lexer& lexer);
/// Plays the move that a token spells, if it is legal and lands where it says.
bool playToken(const Token& token, Game& game);
/// Whether the variation that opens here has moves, and all are legal. Those within it answer for themselves.
[[nodiscard]] bool isPlayable(Lexer lexer, Game game);

} // namespace sowstone::ogn
