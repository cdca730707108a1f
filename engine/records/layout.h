#pragma once

// Where the games of a text begin and end, among titles and blank lines. Not part of the stable interface.

#include "engine/records/lexer.h"

#include <vector>

namespace sowstone::ogn {

/// Whether the line that begins at the lexer's token is words for people, and not moves.
[[nodiscard]] bool atProse(Lexer lexer);
/// Steps over such lines.
void skipProse(Lexer& lexer);
/// Whether a blank line is followed here by the title of the next game, and then its tags.
[[nodiscard]] bool atTitle(Lexer lexer);

/// Consumes the tags of one game. Those of the next may follow at once, after a game without moves.
[[nodiscard]] std::vector<Token> takeTags(Lexer& lexer);

} // namespace sowstone::ogn
