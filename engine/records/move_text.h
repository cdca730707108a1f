#pragma once

#include "engine/game/record_reader.h"
#include "engine/records/token.h"

namespace sowstone::ogn {

/// These are of the move `game.line()[index]`. In OGN it has what it gained.
[[nodiscard]] std::string letterMoveText(const Game& game, std::size_t index);
/// As that game's players write it in a list: `C`, in Toguz `76`, in Bao `A7L*`.
[[nodiscard]] std::string playersText(const Game& game, std::size_t index);
/// Whether it is the first of its number, which covers a turn of each side, extra moves included.
[[nodiscard]] bool opensNumber(const Game& game, std::size_t index);
/// The same of a move that `side` makes after the `earlier` ones.
[[nodiscard]] bool opensNumber(std::span<const Move> earlier, Side side);

/// The move that a `Letter` or a `Written` token spells in the present position.
[[nodiscard]] std::optional<Move> spelledMove(const Token& token, const Game& game);

/// The record's moves from the index `first` on, with their numbers and notes, as a variation of a note has
/// them.
[[nodiscard]] std::string moveText(const Record& record, std::size_t first);

/// Appends them, after a space where one is needed.
void addWords(std::string& text, std::string_view words);
/// Appends to the note after `ply` moves.
void addNote(Record& record, std::size_t ply, std::string_view text);
[[nodiscard]] std::string_view noteAfter(const Record& record, std::size_t ply);

} // namespace sowstone::ogn
