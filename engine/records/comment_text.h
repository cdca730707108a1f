#pragma once

// Between the text of a comment and the way that a record spells it.
//
// In a record one line break is only wrapping, unless two spaces come before it, and a blank line parts
// paragraphs. Neither OGN nor PGN has an escape, so a character that would end the comment is a reference as in
// HTML: `&#125;`.

#include "engine/game/record_reader.h"
#include "engine/records/token.h"

namespace sowstone::ogn {

/// The text that `written` spells. If it is `quoted`, the `>` before each of its lines is left out.
[[nodiscard]] std::string commentText(std::string_view written, bool quoted = false);
[[nodiscard]] std::string commentText(const Token& token);
/// How `text` is spelled, with a reference for each of the characters `unsafe`.
[[nodiscard]] std::string spelledComment(std::string_view text, std::string_view unsafe);
/// `text` as a comment of a note.
[[nodiscard]] std::string braced(std::string_view text);

/// A note on one line with single spaces, and with parentheses for the braces within its comments: what to
/// compare of two notes, since programs wrap and escape comments in their own ways.
[[nodiscard]] std::string comparableNote(std::string_view note);
/// A note from the brace that opens its last comment.
[[nodiscard]] std::string_view fromLastComment(std::string_view note);

/// Aualé cannot read a comment before the first move, so OGN has that in a tag: plain words, or a note.
inline constexpr std::string_view introductionTag = "Comment";
/// The note before the first move, with what that tag says.
[[nodiscard]] std::string introductionOf(const Record& record);
/// A note as that tag's value.
[[nodiscard]] std::string introductionValue(std::string_view note);

/// The text of every comment, in the order of reading, with those of the introduction and of variations.
[[nodiscard]] std::vector<std::string> commentsOf(const Record& record);

} // namespace sowstone::ogn
