#pragma once

// Between the notes of a record and the tree that they spell.

#include "engine/records/annotated_game.h"

namespace sowstone::ogn {

/// Adds the note that follows `ply` moves of `mainLine` to `tree`, whose nodes are so far numbered by their
/// plies.
void readNote(AnnotatedGame& tree, std::size_t ply, const Game& mainLine, std::string_view note);

/// All that follows a move of the main line: its marks and comment, and the variations in its place.
[[nodiscard]] std::string noteOf(const AnnotatedGame& tree, AnnotatedGame::Id id);
/// The signs of a move beside its mark, such as `±`, as they are shown.
[[nodiscard]] std::string signsOf(const AnnotatedGame::Notes& notes);
/// What comes before the first move: plain words, or a note if it is more than that.
[[nodiscard]] std::string introductionOf(const AnnotatedGame& tree);

} // namespace sowstone::ogn
