#pragma once

// Not part of the stable interface.

#include "engine/records/any_record.h"

namespace sowstone::ogn {

enum class Notation : std::uint8_t { Letters, Digits };

/// The record's moves from the index `first` on, with their numbers and notes, on one line.
[[nodiscard]] std::string moveText(const Record& record, Notation notation, std::size_t first = 0);

/// `text` as a comment.
[[nodiscard]] std::string braced(std::string_view text);
/// Appends to the note after `ply` moves.
void addNote(Record& record, std::size_t ply, std::string_view text);
[[nodiscard]] std::string_view noteAfter(const Record& record, std::size_t ply);

} // namespace sowstone::ogn
