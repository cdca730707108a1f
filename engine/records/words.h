#pragma once

// The words among a record's moves, which may run together as in `1.Ff+2`.

#include "engine/records/token.h"

namespace sowstone::ogn {

struct Piece {
    Token::Kind kind;
    std::size_t length;
};

/// The length of the space or comma that `text` begins with, or 0.
[[nodiscard]] std::size_t separatorLength(std::string_view text);
/// The length of the word that `text` begins with. Only if `dashEnds` does a dash end it.
[[nodiscard]] std::size_t wordLength(std::string_view text, bool dashEnds = false);
/// The length of the result that `text` begins with, or 0. It may have spaces in it.
[[nodiscard]] std::size_t resultLength(std::string_view text);

[[nodiscard]] Piece firstPiece(std::string_view word, Script script);
/// A word is judged whole, so that "Draw" is not the move D.
[[nodiscard]] bool isMoveText(std::string_view word, Script script);

/// Whether a semicolon that `text` follows stands between moves, and does not begin a comment.
[[nodiscard]] bool movesGoOn(std::string_view text, Script script);

/// The length of the `12:` that `text` begins with, where that numbers a move of Bao; or 0.
[[nodiscard]] std::size_t colonNumberLength(std::string_view text, Script script);

} // namespace sowstone::ogn
