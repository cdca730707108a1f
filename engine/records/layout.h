#pragma once

// Where the games of a text begin and end, among titles and blank lines.

#include "engine/records/lexer.h"

#include <vector>

namespace sowstone::ogn {

[[nodiscard]] bool followsBlankLine(const Lexer& lexer);
/// Steps to the first token that is on another line, or is a tag.
void skipLine(Lexer& lexer);

/// Whether the line that begins at the lexer's token is words for people, and not moves.
[[nodiscard]] bool atProse(Lexer lexer);
/// Steps over such lines.
void skipProse(Lexer& lexer);
/// Whether the lexer is at the `1.` that begins a game's moves.
[[nodiscard]] bool atFirstNumber(const Lexer& lexer);
/// Whether the title of the next game begins here, and its tags or its first move follow.
[[nodiscard]] bool atTitle(Lexer lexer);
/// Whether a line such as `Result 1-0` closes the moves before it, and does not head the next game.
[[nodiscard]] bool atClosingResultLine(const Lexer& lexer);

/// Consumes the tags of one game. Those of the next may follow at once, after a game without moves.
[[nodiscard]] std::vector<Token> takeTags(Lexer& lexer);

} // namespace sowstone::ogn
