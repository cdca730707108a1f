#pragma once

// What an annotator adds to a position besides words: arrows and marks, as PGN's commands `%cal` and `%csl`,
// and the wish for a diagram in print.

#include "engine/records/annotated_game.h"

namespace sowstone {

/// An arrow, or where its ends are the same, a mark on one hollow.
struct Drawing {
    enum class Colour : char { Green = 'G', Red = 'R', Blue = 'B', Yellow = 'Y' };

    Cell from;
    Cell to;
    Colour colour = Colour::Green;

    [[nodiscard]] bool isMark() const { return from == to; }

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// Marks come before arrows. Entries that name no hollow of this board are passed over.
[[nodiscard]] std::vector<Drawing> drawingsOf(const AnnotatedGame::Notes& notes, const Shape& shape);
/// Takes the place of one with the same ends. If that has the same colour too, it is only removed.
void toggleDrawing(AnnotatedGame::Notes& notes, const Shape& shape, const Drawing& drawing);
void clearDrawings(AnnotatedGame::Notes& notes);

[[nodiscard]] bool wantsDiagram(const AnnotatedGame::Notes& notes);
void setWantsDiagram(AnnotatedGame::Notes& notes, bool wanted);

} // namespace sowstone
